import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { openScratch } from '../files/temporary-files';
import { readCatalogue } from '../formats/detect-format';
import type { ReadProduct } from '../formats/import-format';
import { createFindings, type FindingLists } from '../reading/findings';

export const fixture = (name: string): Buffer =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** Reads a file as an import would on 1 March 2027, in a shop where each SKU is a product's. */
export async function readSample(
  content: string | Uint8Array,
): Promise<FindingLists & { format: string; products: ReadProduct[] }> {
  const scratch = openScratch(tmpdir());
  try {
    const file = scratch.file();
    file.append(Buffer.from(content));
    const findings = createFindings();
    const { format, products } = await readCatalogue(file, {
      findings,
      scratch,
      now: new Date('2027-03-01T06:00:00Z'),
      productNames: async () => [],
      findVariants: async ({ skus }) =>
        [...new Set(skus)].map((sku, id) => ({
          id,
          productId: id,
          sku,
          value: '',
          slug: 'any',
          sourceKey: null,
        })),
    });
    const read = [...products].filter((product) => product !== undefined);
    return { format, products: read, ...findings.lists() };
  } finally {
    scratch.close();
  }
}
