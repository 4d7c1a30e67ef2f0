import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { and, inArray, ne } from 'drizzle-orm';
import { exportCatalogue } from '@afiya/contracts/backoffice/imports';
import { shopLocales } from '@afiya/contracts/i18n/locale';
import type { Core } from '../../../../core/core';
import { dubaiDay } from '../../../../core/dubai-time';
import type { ShopSettings } from '../../../../core/shop-settings';
import { groupBy, readAllProducts, readPictures, type NamedProduct } from '../../../catalog';
import { imageCopies } from '../import-tables';
import { csvDownload, PRODUCTS_PER_READ, type Cells } from './csv-download';
import {
  ARABIC_HEADERS,
  HEADERS,
  recordsOf,
  type ExportedProduct,
  type Header,
} from './export-records';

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

async function* catalogueRecords(core: Core, headers: Header[]): AsyncIterable<Cells[]> {
  yield [headers];
  for await (const page of readAllProducts(core.db, PRODUCTS_PER_READ)) {
    yield (await withPictures(core, page)).flatMap((product) => recordsOf(product, headers));
    await yieldToRequests();
  }
}

export function serveExport(core: Core, settings: ShopSettings): void {
  core.routes.serveRaw(exportCatalogue, async ({ reply }) => {
    const hasArabic = shopLocales(await settings.read(core.db)).includes('ar');
    const headers = [...HEADERS, ...(hasArabic ? ARABIC_HEADERS : [])];
    const fileName = `catalogue-${dubaiDay(core.clock.now())}.csv`;
    return csvDownload(reply, fileName, catalogueRecords(core, headers));
  });
}
