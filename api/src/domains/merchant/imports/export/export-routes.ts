import { Readable } from 'node:stream';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { and, inArray, ne } from 'drizzle-orm';
import { exportCatalogue } from '@afiya/contracts/backoffice/imports';
import type { Core } from '../../../../core/core';
import { dubaiDay } from '../../../../core/dubai-time';
import { groupBy, readAllProducts, readPictures, type NamedProduct } from '../../../catalog';
import { imageCopies } from '../import-tables';
import { HEADERS, recordsOf, type ExportedProduct } from './export-records';

const PRODUCTS_PER_READ = 250;
/** Where a spreadsheet splits at semicolons or tabs, a bare one could start a cell with a formula. */
const CSV = { record_delimiter: '\r\n', quoted_match: /[;\t\r\n]/ };

async function withPictures(
  { db, config }: Core,
  page: NamedProduct[],
): Promise<ExportedProduct[]> {
  const ids = page.map(({ row }) => row.id);
  const shown = await readPictures(db, ids);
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
  return page.map((product) => ({ ...product, pictures: pictures.get(product.row.id) ?? [] }));
}

async function* catalogueCsv(core: Core): AsyncIterable<string> {
  // Without the mark, Excel reads UTF-8 as the local encoding and garbles Arabic.
  yield stringify([[...HEADERS]], { ...CSV, bom: true });
  for await (const page of readAllProducts(core.db, PRODUCTS_PER_READ)) {
    yield stringify((await withPictures(core, page)).flatMap(recordsOf), CSV);
    await yieldToRequests();
  }
}

export function serveExport(core: Core): void {
  core.routes.serveRaw(exportCatalogue, ({ reply }) => {
    const fileName = `catalogue-${dubaiDay(core.clock.now())}.csv`;
    reply.header('content-disposition', `attachment; filename="${fileName}"`);
    return Readable.from(catalogueCsv(core), { objectMode: false });
  });
}
