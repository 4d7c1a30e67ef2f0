import type { Suggestions } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import { toListedProduct } from '../listing/listed-product';
import { nonEmptyCollections } from '../product-index/indexed-collections';
import type { ProductIndex } from '../product-index/product-index';
import { NAME } from './match-tiers';
import { labelFields } from './search-fields';
import { createWordIndex } from './word-index';

const MAX_PRODUCTS = 6;
const MAX_COLLECTIONS = 3;

function matching(
  productIndex: ProductIndex,
  kind: 'brands' | 'categories',
  text: string,
): Collection[] {
  const all = nonEmptyCollections(productIndex[kind]());
  const index = productIndex.arranged(`${kind}-index`, () => {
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

export function suggestionsFor(productIndex: ProductIndex, text: string): Suggestions {
  const { ids, corrected, shortened } = productIndex.search(text, { closest: true });
  return {
    products: ids
      .slice(0, MAX_PRODUCTS)
      .flatMap((id) => productIndex.byId(id) ?? [])
      .map((entry) => toListedProduct(entry)),
    brands: matching(productIndex, 'brands', corrected ?? text),
    categories: matching(productIndex, 'categories', corrected ?? text),
    total: ids.length,
    corrected_q: corrected,
    shortened_q: shortened,
  };
}
