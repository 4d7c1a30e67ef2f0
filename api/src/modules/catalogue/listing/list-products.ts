import type { ProductList, ProductQuery } from '@afiya/contracts/catalog/endpoints';
import { DEFAULT_PER_PAGE, type Sort } from '@afiya/contracts/catalog/listing';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import { invalidField } from '../../../http/refusal';
import type { Entry } from '../shelf/entry';
import type { Shelf } from '../shelf/shelf';
import { filterEntries, keysOf, type Match } from './filter';
import { listed } from './listed';

export type ScoreOf = (productId: number) => number;

/** Sorting is stable and starts from a total order, so every order here is total too. */
function comparison(sort: Sort, scoreOf: ScoreOf): ((a: Match, b: Match) => number) | null {
  switch (sort) {
    case 'price_asc':
      return (a, b) => a.offer.price - b.offer.price;
    case 'price_desc':
      return (a, b) => b.offer.price - a.offer.price;
    case 'newest':
      return ({ entry: a }, { entry: b }) =>
        b.createdAt - a.createdAt || b.product.id - a.product.id;
    case 'popular':
      return (a, b) => scoreOf(b.entry.product.id) - scoreOf(a.entry.product.id);
    case 'relevance':
      return null;
  }
}

function searched(
  shelf: Shelf,
  { q, closest }: ProductQuery,
): { entries?: Entry[]; shortened?: string } {
  if (!q?.trim()) return {};
  return closest ? shelf.searchClosest(q) : { entries: shelf.search(q) };
}

function candidates(shelf: Shelf, { ids }: ProductQuery, found?: Entry[]): readonly Entry[] {
  if (ids === undefined) return found ?? shelf.featured();
  const named = new Set(keysOf(ids).flatMap((id) => shelf.byId(Number(id)) ?? []));
  return found?.filter((entry) => named.has(entry)) ?? [...named];
}

export function listFrom(shelf: Shelf, query: ProductQuery, scoreOf: ScoreOf): ProductList {
  const { page = 1, per_page = DEFAULT_PER_PAGE, sort = 'relevance' } = query;
  if ((query.price_min ?? 0) > (query.price_max ?? Infinity)) {
    throw invalidField('price_min', 'The lowest price cannot be above the highest');
  }

  const tag = query.tag ? tagSlug(query.tag) : null;
  const hasTag = (entry: Entry) => tag !== null && entry.tags.has(tag);
  const search = searched(shelf, query);
  const entries = candidates(shelf, query, search.entries);
  const { matches, facets } = filterEntries(
    shelf,
    tag === null ? entries : entries.filter(hasTag),
    query,
  );
  const compare = comparison(sort, scoreOf);
  if (compare) matches.sort(compare);

  return {
    data: matches
      .slice((page - 1) * per_page, page * per_page)
      .map(({ entry, offer }) => listed(entry, offer)),
    meta: {
      current_page: page,
      last_page: Math.max(1, Math.ceil(matches.length / per_page)),
      per_page,
      total: matches.length,
    },
    facets,
    tag_name: (tag && shelf.featured().find(hasTag)?.tags.get(tag)) || null,
    shortened_q: search.shortened,
  };
}
