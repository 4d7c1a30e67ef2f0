import { Readable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { and, gt, inArray, ne } from 'drizzle-orm';
import { exportCatalogue } from '@afiya/contracts/backoffice/imports';
import type { Core } from '../../../../core/core';
import { dubaiDay } from '../../../../core/dubai-time';
import { brands, categories, groupBy, loadProducts, media, products } from '../../../catalog/barrel';
import { imageCopies } from '../import-tables';
import { HEADERS, recordsOf, type ExportedProduct } from './export-records';

const PRODUCTS_PER_READ = 250;
/** Where a spreadsheet splits at semicolons or tabs, a bare one could start a cell with a formula. */
const CSV = { record_delimiter: '\r\n', quoted_match: /[;\t\r\n]/ };

async function loadPage({ db, config }: Core, ids: number[]): Promise<ExportedProduct[]> {
  const stored = await loadProducts(db, inArray(products.id, ids));
  const namesOf = async (table: typeof brands | typeof categories, wanted: number[]) => {
    const rows = await db
      .select({ id: table.id, name: table.name })
      .from(table)
      .where(inArray(table.id, [...new Set(wanted)]));
    return new Map(rows.map(({ id, name }) => [id, name]));
  };
  const brandNames = await namesOf(
    brands,
    stored.map(({ row }) => row.brandId),
  );
  const categoryNames = await namesOf(
    categories,
    stored.flatMap(({ categoryIds }) => categoryIds),
  );
  const shown = await db.select().from(media).where(inArray(media.productId, ids));
  // A picture that has not been copied keeps its old address, so that it is not lost.
  const uncopied = await db
    .select()
    .from(imageCopies)
    .where(and(inArray(imageCopies.productId, ids), ne(imageCopies.status, 'copied')));
  const pictures = groupBy(
    [
      ...shown.map((each) => ({ ...each, url: new URL(each.url, config.publicUrl).href })),
      ...uncopied,
    ].sort((a, b) => a.position - b.position || a.id - b.id),
    ({ productId }) => productId,
  );
  return stored
    .sort((a, b) => a.row.id - b.row.id)
    .map((product) => ({
      ...product,
      brand: brandNames.get(product.row.brandId) ?? '',
      categories: product.categoryIds.flatMap((id) => categoryNames.get(id) ?? []),
      pictures: pictures.get(product.row.id) ?? [],
    }));
}

async function* catalogueCsv(core: Core): AsyncIterable<string> {
  // Without the mark, Excel reads UTF-8 as the local encoding and garbles Arabic.
  yield stringify([[...HEADERS]], { ...CSV, bom: true });
  for (let after = 0; ; await breathe()) {
    const page = await core.db
      .select({ id: products.id })
      .from(products)
      .where(gt(products.id, after))
      .orderBy(products.id)
      .limit(PRODUCTS_PER_READ);
    const ids = page.map(({ id }) => id);
    if (ids.length === 0) return;
    after = Math.max(...ids);
    yield stringify((await loadPage(core, ids)).flatMap(recordsOf), CSV);
  }
}

export function serveExport(core: Core): void {
  core.routes.serveRaw(exportCatalogue, ({ reply }) => {
    const fileName = `catalogue-${dubaiDay(core.clock.now())}.csv`;
    reply.header('content-disposition', `attachment; filename="${fileName}"`);
    return Readable.from(catalogueCsv(core), { objectMode: false });
  });
}
