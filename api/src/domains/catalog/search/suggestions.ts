import type { Suggestions } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import { listed } from '../listing/listed-product';
import { stocked } from '../product-index/indexed-collections';
import type { Shelf } from '../product-index/product-index';
import { NAME } from './match-tiers';
import { labelFields } from './search-fields';
import { createWordIndex } from './word-index';

const MAX_PRODUCTS = 6;
const MAX_COLLECTIONS = 3;

function matching(shelf: Shelf, kind: 'brands' | 'categories', text: string): Collection[] {
  const all = stocked(shelf[kind]());
  const index = shelf.arranged(`${kind}-index`, () => {
    const names = createWordIndex();
    all.forEach(({ name }, at) =>
      names.add(at, labelFields(name, { tier: NAME, boost: 5, usualLength: 2 })),
    );
    return names;
  });
  const { ids, grades } = index.search(text);
  return ids
    .map((place, at) => ({ place, grade: grades[at] ?? 0 }))
    .sort((a, b) => a.grade - b.grade || a.place - b.place)
    .slice(0, MAX_COLLECTIONS)
    .flatMap(({ place }) => all[place] ?? []);
}

export function suggestionsFor(shelf: Shelf, text: string): Suggestions {
  const { ids, corrected, shortened } = shelf.search(text, { closest: true });
  return {
    products: ids
      .slice(0, MAX_PRODUCTS)
      .flatMap((id) => shelf.byId(id) ?? [])
      .map((entry) => listed(entry)),
    brands: matching(shelf, 'brands', corrected ?? text),
    categories: matching(shelf, 'categories', corrected ?? text),
    total: ids.length,
    corrected_q: corrected,
    shortened_q: shortened,
  };
}
