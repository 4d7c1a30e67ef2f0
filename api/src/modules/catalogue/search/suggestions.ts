import type { Suggestions } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import { listed } from '../listing/listed';
import { stocked } from '../shelf/collections';
import type { Shelf } from '../shelf/shelf';
import { createWordIndex, queryFor } from './word-index';

const MAX_PRODUCTS = 6;
const MAX_COLLECTIONS = 3;

function matching(shelf: Shelf, kind: 'brands' | 'categories', text: string): Collection[] {
  const all = stocked(shelf[kind]());
  const index = shelf.derived(`${kind}-index`, () => {
    const names = createWordIndex<Collection>(['name']);
    names.addAll(all);
    return names;
  });
  const query = queryFor(index, text);
  const found = query ? index.search(query).slice(0, MAX_COLLECTIONS) : [];
  return found.flatMap((result) => all.filter(({ id }) => id === result.id));
}

export function suggestionsFor(shelf: Shelf, text: string): Suggestions {
  const { entries } = shelf.searchClosest(text);
  return {
    products: entries.slice(0, MAX_PRODUCTS).map((entry) => listed(entry)),
    brands: matching(shelf, 'brands', text),
    categories: matching(shelf, 'categories', text),
    total: entries.length,
  };
}
