import type { Collection, Media, Product } from '@afiya/contracts/catalog/product';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { brands } from '../catalog-tables';
import { inLocale } from '../translations/in-locale';
import type { IndexEntry } from './index-entry';

type CollectionRow = typeof brands.$inferSelect;

export interface CollectionRows {
  brands: CollectionRow[];
  categories: CollectionRow[];
  /** Of tags and dietary labels, by slug. */
  arabicTags: ReadonlyMap<string, string>;
}

/** Counts each collection's products. One without a picture borrows that of its first product. */
export function summarise(
  rows: CollectionRow[],
  entries: readonly IndexEntry[],
  membershipsOf: (product: Product) => { id: number }[],
  locale: Locale,
): Collection[] {
  const found = new Map<number, { count: number; main?: Media; other?: Media }>();
  for (const { product } of entries) {
    membershipsOf(product).forEach(({ id }, place) => {
      const tally = found.get(id) ?? { count: 0 };
      tally.count += 1;
      // A product stands for its first category best, and two categories then seldom look alike.
      tally[place === 0 ? 'main' : 'other'] ??= product.variants[0]?.media[0];
      found.set(id, tally);
    });
  }
  const count = (id: number) => found.get(id)?.count ?? 0;

  return rows
    .toSorted((a, b) => a.position - b.position || count(b.id) - count(a.id) || a.id - b.id)
    .map(({ id, slug, imageUrl, ...row }) => {
      const name = inLocale(locale, row.name, row.nameAr);
      const description = inLocale(locale, row.description, row.descriptionAr);
      const url = imageUrl ?? (found.get(id)?.main ?? found.get(id)?.other)?.url;
      const image = url ? { url, alt: name } : null;
      return { id, name, slug, description, image, product_count: count(id) };
    });
}

export function findCollection(all: Collection[], key: string): Collection | undefined {
  return all.find(({ id }) => String(id) === key) ?? all.find(({ slug }) => slug === key);
}

export function nonEmptyCollections(all: Collection[]): Collection[] {
  return all.filter(({ product_count }) => product_count > 0);
}
