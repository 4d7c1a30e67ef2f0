import type { ImportKind } from '@afiya/contracts/backoffice/import-kinds';
import type { ImportOptions } from '@afiya/contracts/backoffice/imports';
import { Refusal } from '../../../../core/http/refusal';
import {
  findVariants,
  readProductNames,
  type ProductNames,
  type RedirectInput,
} from '../../../catalog';
import type { ScratchFile } from '../files/temporary-files';
import { readCatalogue } from '../formats/detect-format';
import type { ReadContext, ReadProduct, SharedInput } from '../formats/import-format';
import { storeHistory } from '../history/store-history';
import { createFindings, type FindingLists } from '../reading/findings';
import { unreadableFile } from '../reading/problems';
import type { Run } from './import-run';
import { putRunFile } from './run-store';
import type { VatChoices } from './vat-rates';

/** A batch is one transaction, for which the embedded database keeps everyone else waiting. */
const BATCH = { products: 250, rows: 1500, letters: 2_000_000 };
const PRODUCTS_BETWEEN_PAUSES = 25;

/** What was made of a file. Its products are in the run files `batch-0` and so on. */
export interface ParsedFile extends FindingLists {
  format: string;
  /** A preview made by an earlier version has none, and is of the catalogue. */
  kind?: ImportKind;
  batches: number;
  /** Of all its products. A preview made by an earlier version has none. */
  sourceKeys?: string[];
  shared?: SharedInput[];
  redirects?: RedirectInput[];
  /** A preview made by an earlier version has none, and any VAT is in its prices already. */
  vat?: VatChoices;
}

/** Reads the whole file into batches of products, and changes nothing in the catalogue. */
export async function readFile(
  run: Run,
  file: ScratchFile,
  options: ImportOptions & { isKey?: boolean },
): Promise<void> {
  const { db, files, clock } = run.core;
  const findings = createFindings();
  const find: ReadContext['findVariants'] = async ({ skus, handles }) => {
    await run.pause();
    const sourceKeys = handles.map((handle) => `shopify:${handle}`);
    return findVariants(db, { skus, sourceKeys, slugs: handles });
  };
  async function productNames(): Promise<ProductNames[]> {
    const all: ProductNames[] = [];
    for await (const page of readProductNames(db)) {
      all.push(...page);
      await run.pause();
    }
    return all;
  }
  const context = {
    findings,
    scratch: run.scratch,
    now: clock.now(),
    findVariants: find,
    productNames,
  };
  const read = await readCatalogue(file, context, (share) => run.progress('reading', share / 2));

  if (read.history && options.isKey)
    throw new Refusal(403, 'forbidden', `No API key may import ${read.kind}`);

  const sourceKeys: string[] = [];
  const shared = read.shared ?? [];
  let batch: ReadProduct[] = [];
  let [batches, done, rows, letters] = [0, 0, 0, 0];
  async function store(): Promise<void> {
    if (batch.length > 0) await putRunFile(files, run.id, `batch-${batches++}`, batch);
    [batch, rows, letters] = [[], 0, 0];
  }
  if (read.history) batches = await storeHistory(run, read.history);
  for (const product of read.products) {
    if (product) {
      sourceKeys.push(product.input.sourceKey);
      shared.push(...(product.shared ?? []));
      batch.push(options.no_images ? { ...product, pictures: [] } : product);
      rows += product.input.variants.length + product.pictures.length;
      const { descriptionHtml = '', descriptionHtmlAr = '' } = product.input;
      letters += descriptionHtml.length + descriptionHtmlAr.length;
    }
    if (batch.length >= BATCH.products || rows >= BATCH.rows || letters >= BATCH.letters)
      await store();
    run.progress('reading', (1 + ++done / read.count) / 2);
    if (done % PRODUCTS_BETWEEN_PAUSES === 0) await run.pause();
  }
  await store();

  const reading: ParsedFile = {
    ...findings.lists(),
    format: read.format,
    kind: read.kind,
    batches,
    sourceKeys,
    shared,
    redirects: read.redirects,
    vat: { addsVat: options.prices_exclude_vat, followsTaxColumns: options.follow_tax_columns },
  };
  if (batches + shared.length + (read.redirects?.length ?? 0) + reading.skipped.length === 0)
    throw unreadableFile(
      `The file has a header but no ${read.redirects || read.history ? read.kind : 'products'}`,
    );
  await putRunFile(files, run.id, 'reading', reading);
}
