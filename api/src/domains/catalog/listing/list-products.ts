import type { ProductList, ProductQuery } from '@afiya/contracts/catalog/endpoints';
import { DEFAULT_PER_PAGE, type Sort } from '@afiya/contracts/catalog/listing';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { invalidField } from '../../../core/http/refusal';
import type { IndexEntry } from '../product-index/index-entry';
import type { Found, ProductIndex } from '../product-index/product-index';
import { facetsIn } from './facets-in-locale';
import { columnsOf, offerColumnsOf } from './filter-columns';
import { filterRows, keysOf, type Matches } from './filter-products';
import { toListedProduct } from './listed-product';
import { pinnedRanks } from './pinned-ranks';
import { topK } from './top-k';

export type ScoreOf = (productId: number) => number;

/** A page of a list. It points at its entries, so it stays true while their stock changes. */
export interface ListPage extends Omit<ProductList, 'data'> {
  shown: { entry: IndexEntry; variantId?: number }[];
}

/** Compares places among the matches. Those start in a total order, so every order is total. */
function comparison(
  sort: Sort,
  productIndex: ProductIndex,
  { rows, offers }: Matches,
  scoreOf: ScoreOf,
  pinned: ReadonlyMap<number, number> | undefined,
): (a: number, b: number) => number {
  const { entries } = columnsOf(productIndex);
  const { prices } = offerColumnsOf(productIndex);
  const rank = (at: number) => pinned?.get(rows[at] ?? 0) ?? pinned?.size ?? 0;
  const entry = (at: number) => entries[rows[at] ?? 0] as IndexEntry;
  const price = (at: number) => prices.values[offers[at] ?? 0] ?? 0;
  switch (sort) {
    case 'price_asc':
      return (a, b) => price(a) - price(b);
    case 'price_desc':
      return (a, b) => price(b) - price(a);
    case 'newest':
      return (a, b) =>
        entry(b).createdAt - entry(a).createdAt || entry(b).product.id - entry(a).product.id;
    case 'popular':
      return (a, b) => scoreOf(entry(b).product.id) - scoreOf(entry(a).product.id);
    case 'relevance':
      return pinned?.size ? (a, b) => rank(a) - rank(b) : () => 0;
  }
}

/** What is in both, in the order of the first. Either may be missing. */
function within(first?: readonly number[], second?: readonly number[]) {
  if (!first || !second) return first ?? second;
  const allowed = new Set(second);
  return first.filter((each) => allowed.has(each));
}

export function pageFrom(
  productIndex: ProductIndex,
  query: ProductQuery,
  scoreOf: ScoreOf,
  bestSellers: readonly number[] = [],
): ListPage {
  const { page = 1, per_page = DEFAULT_PER_PAGE, sort = 'relevance' } = query;
  if ((query.price_min ?? 0) > (query.price_max ?? Infinity)) {
    throw invalidField('price_min', msg('The lowest price cannot be above the highest'));
  }

  const columns = columnsOf(productIndex);
  const search: Partial<Found> = query.q?.trim() ? productIndex.search(query.q, query) : {};
  const named = query.ids === undefined ? undefined : [...new Set(keysOf(query.ids).map(Number))];
  const chosen = within(within(search.ids, query.best_selling ? bestSellers : undefined), named)
    ?.map((id) => columns.rowOfId.get(id) ?? -1)
    .filter((row) => row >= 0);
  const tag = tagSlug(query.tag ?? '');
  const tagged = query.tag ? columns.rowsOf(`tag ${tag}`) : undefined;
  const rows = within(chosen, tagged);
  const { matches, facets } = filterRows(
    productIndex,
    rows ? new Int32Array(rows) : columns.everyRow,
    query,
  );

  const total = matches.rows.length;
  // A search, the best sellers and a list of ids each have an order of their own.
  const pinned = chosen ? undefined : pinnedRanks(productIndex, query);
  const places = topK(
    total,
    page * per_page,
    comparison(sort, productIndex, matches, scoreOf, pinned),
  );
  const { variantIds } = offerColumnsOf(productIndex);
  return {
    shown: places.slice((page - 1) * per_page).map((at) => ({
      entry: columns.entries[matches.rows[at] ?? 0] as IndexEntry,
      variantId: variantIds[matches.offers[at] ?? 0],
    })),
    meta: {
      current_page: page,
      last_page: Math.max(1, Math.ceil(total / per_page)),
      per_page,
      total,
    },
    facets,
    tag_name: columns.entries[tagged?.[0] ?? -1]?.tags.get(tag) ?? null,
    corrected_q: search.corrected,
    shortened_q: search.shortened,
  };
}

/** A page is the same in every language until here. */
export function toList(
  productIndex: ProductIndex,
  { shown, ...rest }: ListPage,
  locale: Locale,
): ProductList {
  const prices = productIndex.prices();
  return {
    data: shown.map(({ entry, variantId }) => toListedProduct(locale, prices, entry, variantId)),
    ...rest,
    facets: facetsIn(locale, productIndex, rest.facets),
    tag_name: rest.tag_name && productIndex.tagName(locale, rest.tag_name),
  };
}
