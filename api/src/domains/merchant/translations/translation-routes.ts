import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { TRANSLATED_KINDS } from '@afiya/contracts/backoffice/limits';
import {
  exportTranslations,
  listUntranslated,
  type Untranslated,
} from '@afiya/contracts/backoffice/translations';
import type { Core } from '../../../core/core';
import { dubaiDay } from '../../../core/dubai-time';
import type { ShopSettings } from '../../../core/shop-settings';
import {
  countUntranslatedProducts,
  needsArabic,
  readAllProducts,
  readSharedTexts,
  readUntranslatedProducts,
  type SharedText,
} from '../../catalog';
import { csvDownload, PRODUCTS_PER_READ, type Cells } from '../imports/export/csv-download';
import { shopTexts, type TextOfShop } from './shop-texts';
import {
  cellsOf,
  hasGap,
  HEADERS,
  productRecords,
  sharedRecord,
  type TranslationRecord,
} from './translation-records';

function gapsOf({ kind, slug, name, ...text }: SharedText | TextOfShop): Untranslated[] {
  const missing = [
    ...(needsArabic(name, text.nameAr) ? [kind === 'shop' ? slug : 'name'] : []),
    ...(needsArabic(text.description, text.descriptionAr) ? ['description'] : []),
  ];
  return missing.length > 0 ? [{ kind, name, missing }] : [];
}

/** What still lacks Arabic, and the sheet to write it in. The sheet comes back as any import does. */
export function serveTranslations({ routes, db, clock }: Core, settings: ShopSettings): void {
  const readShared = async () => [
    ...shopTexts(await settings.read(db)),
    ...(await readSharedTexts(db)),
  ];

  routes.serve(listUntranslated, async ({ query: { kind, page = 1, per_page = 24 } }) => {
    const shared = (await readShared()).flatMap(gapsOf);
    const products = await countUntranslatedProducts(db);
    const countOf = (each: string) =>
      each === 'product' ? products : shared.filter((gap) => gap.kind === each).length;

    // These come first, since each shows on many pages.
    const leading = shared.filter((gap) => !kind || gap.kind === kind);
    const total = kind ? countOf(kind) : shared.length + products;
    const start = (page - 1) * per_page;
    const data = leading.slice(start, start + per_page);
    const limit = Math.min(per_page, total - start) - data.length;
    const offset = Math.max(0, start - leading.length);
    const following = limit > 0 ? await readUntranslatedProducts(db, { offset, limit }) : [];
    return {
      data: [
        ...data,
        ...following.map(({ id, ...gap }) => ({
          kind: 'product' as const,
          product_id: id,
          ...gap,
        })),
      ],
      meta: {
        current_page: page,
        last_page: Math.max(1, Math.ceil(total / per_page)),
        per_page,
        total,
      },
      counts: Object.fromEntries(TRANSLATED_KINDS.map((each) => [each, countOf(each)])),
    };
  });

  async function* sheet(onlyMissing: boolean): AsyncIterable<Cells[]> {
    // A product stays whole, so that a translator sees whose variants they are.
    const wanted = (subjects: TranslationRecord[][]) =>
      subjects.flatMap((records) =>
        !onlyMissing || records.some(hasGap) ? records.map(cellsOf) : [],
      );
    yield [HEADERS, ...wanted((await readShared()).map((text) => [sharedRecord(text)]))];
    for await (const page of readAllProducts(db, PRODUCTS_PER_READ)) {
      yield wanted(page.map(productRecords));
      await yieldToRequests();
    }
  }

  routes.serveRaw(exportTranslations, ({ query, reply }) =>
    csvDownload(reply, `arabic-${dubaiDay(clock.now())}.csv`, sheet(query.only_missing ?? false)),
  );
}
