import type { ImportOptions, ImportReport } from '@afiya/contracts/backoffice/imports';
import type { Db } from '../../database/database';
import { saveProducts, type ProductInput } from '../catalogue';
import type { Reading } from './formats/format';
import type { QueueCopies, WantedCopy } from './pictures/copier';
import { quote } from './reading/problems';

const MAX_URL_BYTES = 2000;

interface Context {
  now: Date;
  shopName: string;
  queueCopies: QueueCopies;
}

function withVat(input: ProductInput): ProductInput {
  const gross = (net: number): number => Math.floor((net * 105 + 50) / 100);
  const variants = input.variants.map(({ price, formerPrice, ...rest }) => ({
    ...rest,
    price: price && gross(price),
    formerPrice: formerPrice && gross(formerPrice),
  }));
  return { ...input, variants };
}

const isWebAddress = (url: string): boolean =>
  /^https?:\/\//i.test(url) && Buffer.byteLength(url) <= MAX_URL_BYTES && URL.canParse(url);

/** Writes what was read, within the caller's transaction. */
export async function runImport(
  tx: Db,
  reading: Reading,
  options: ImportOptions,
  context: Context,
): Promise<ImportReport> {
  const inputs = reading.products.map(({ input }) =>
    options.prices_exclude_vat ? withVat(input) : input,
  );
  const results = await saveProducts(tx, inputs, {
    now: context.now,
    defaultBrand: context.shopName,
  });
  const report = {
    created: 0,
    updated: 0,
    unchanged: 0,
    variants: 0,
    skipped: [...reading.skipped],
    warnings: [...reading.warnings],
  };
  const copies: WantedCopy[] = [];

  for (const [at, result] of results.entries()) {
    const { record, input, pictures } = reading.products[at] as Reading['products'][number];
    const name = quote(input.name ?? input.slug ?? '');
    if (result.outcome === 'refused') {
      report.skipped.push({ record, reason: `${name}: ${result.reason}` });
      continue;
    }
    const warn = (note: string) => report.warnings.push(`Record ${record}, ${name}: ${note}.`);
    report[result.outcome] += 1;
    report.variants += result.variantCount;
    result.notes.forEach(warn);
    for (const [position, { url, alt, variant }] of options.no_images ? [] : pictures.entries()) {
      const variantId = variant === undefined ? null : (result.variantIds[variant] ?? null);
      if (isWebAddress(url))
        copies.push({
          productId: result.id,
          variantId,
          url,
          alt: alt || (input.name ?? ''),
          position,
        });
      else warn(`The picture ${quote(url)} is not a web address`);
    }
  }
  report.skipped.sort((a, b) => a.record - b.record);
  const queued = await context.queueCopies(tx, copies);
  return {
    ...report,
    images_queued: queued,
    format: "Shopify's classic product CSV",
    ignored_columns: [],
  };
}
