import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { Collection, Media } from '@afiya/contracts/catalog/product';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { brands } from '../catalog-tables';
import { inLocale } from '../translations/in-locale';
import { ancestorsIn } from './category-tree';
import type { IndexEntry } from './index-entry';

export type CollectionRow = typeof brands.$inferSelect & {
  parentId?: number | null;
  searchWords?: string[];
};

export interface CollectionRows extends Record<ListKind, CollectionRow[]> {
  synonyms: string[][];
  /** Of tags and dietary labels, by slug. */
  arabicTags: ReadonlyMap<string, string>;
}

/** The ids of the lists of one kind that a product is in. */
export type Memberships = (entry: IndexEntry) => readonly number[];

const NONE: number[] = [];

export function membershipsIn(kind: ListKind, rows: CollectionRow[]): Memberships {
  if (kind === 'brands') return ({ product }) => [product.brand.id];
  if (kind === 'goals') {
    const goalsOf = new Map<number, number[]>();
    for (const { id, productIds } of rows)
      for (const each of productIds) goalsOf.set(each, [...(goalsOf.get(each) ?? NONE), id]);
    return ({ product }) => goalsOf.get(product.id) ?? NONE;
  }
  const ancestorsOf = ancestorsIn(rows);
  const above = new Map(rows.map(({ id }) => [id, ancestorsOf(id).map((row) => row.id)]));
  const isFlat = rows.every(({ parentId }) => !parentId);
  return ({ product, hiddenCategoryIds = NONE }) => {
    const own = product.categories.map(({ id }) => id).concat(hiddenCategoryIds);
    return isFlat ? own : [...new Set(own.concat(...own.map((id) => above.get(id) ?? NONE)))];
  };
}

/** The categories that have children, each with all the products of its list. */
export function parentsWithProducts(
  rows: CollectionRow[],
  entries: readonly IndexEntry[],
  membershipsOf: Memberships,
): CollectionRow[] {
  const members = new Map(
    rows.flatMap(({ parentId }) => (parentId ? [[parentId, [] as number[]]] : [])),
  );
  for (const entry of members.size > 0 ? entries : [])
    for (const id of membershipsOf(entry)) members.get(id)?.push(entry.product.id);
  return rows.flatMap((row) => {
    const productIds = members.get(row.id);
    return productIds ? { ...row, productIds } : [];
  });
}

/** Counts each collection's products. One without a picture borrows that of its first product. */
export function summarise(
  rows: CollectionRow[],
  entries: readonly IndexEntry[],
  membershipsOf: Memberships,
  locale: Locale,
): Collection[] {
  const found = new Map<number, { count: number; main?: Media; other?: Media }>();
  for (const entry of entries) {
    const { product } = entry;
    membershipsOf(entry).forEach((id, place) => {
      const tally = found.get(id) ?? { count: 0 };
      tally.count += 1;
      // A product stands for its first category best, and two categories then seldom look alike.
      tally[place === 0 ? 'main' : 'other'] ??= product.variants[0]?.media[0];
      found.set(id, tally);
    });
  }
  const count = (id: number) => found.get(id)?.count ?? 0;

  const ancestorsOf = ancestorsIn(rows);
  // What stands under a hidden category moves up into its place.
  const above = new Map(
    rows.map(({ id }) => [id, ancestorsOf(id).filter(({ hidden }) => !hidden)]),
  );
  const depth = (id: number) => above.get(id)?.length ?? 0;
  return rows
    .toSorted(
      (a, b) =>
        depth(a.id) - depth(b.id) ||
        a.position - b.position ||
        count(b.id) - count(a.id) ||
        a.id - b.id,
    )
    .map(({ id, slug, imageUrl, ...row }) => {
      const name = inLocale(locale, row.name, row.nameAr);
      const description = inLocale(locale, row.description, row.descriptionAr);
      const url = imageUrl ?? (found.get(id)?.main ?? found.get(id)?.other)?.url;
      const image = url ? { url, alt: name } : null;
      const [parent] = above.get(id) ?? [];
      return {
        id,
        name,
        slug,
        description,
        image,
        product_count: count(id),
        ...(parent && { parent_id: parent.id }),
        ...(row.hidden && { hidden: true }),
      };
    });
}

/** Places by id, by slug and by former slug. An id wins over a slug, and a slug over a former one. */
export function placesByKey(all: Collection[], rows: CollectionRow[]): Map<string, number> {
  const former = new Map(rows.map(({ id, formerSlugs }) => [id, formerSlugs]));
  return new Map([
    ...all.flatMap(({ id }, place) => (former.get(id) ?? []).map((slug) => [slug, place] as const)),
    ...all.map(({ slug }, place) => [slug, place] as const),
    ...all.map(({ id }, place) => [String(id), place] as const),
  ]);
}

/** Those that a shopper may be offered: neither empty nor hidden. */
export function nonEmptyCollections(all: Collection[]): Collection[] {
  return all.filter(({ product_count, hidden }) => product_count > 0 && !hidden);
}
