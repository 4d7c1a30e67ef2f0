import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { Suggestions } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import type { Locale } from '@afiya/contracts/i18n/locale';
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
  kind: ListKind,
  text: string,
  locale: Locale,
): Collection[] {
  // Each language has them in the same order.
  const listed = (each: Locale) => nonEmptyCollections(productIndex[kind](each));
  const all = listed(locale);
  const index = productIndex.arranged(`${kind}-index`, () => {
    const names = createWordIndex();
    const arabic = listed('ar');
    listed('en').forEach(({ id, name }, at) => {
      const { searchWords = [] } = productIndex.rowOf(kind, id) ?? {};
      const fields = [...new Set([name, arabic[at]?.name ?? name, ...searchWords])].flatMap(
        (each) => labelFields(each, { tier: NAME, boost: 5, usualLength: 2 }),
      );
      names.add(at, fields);
    });
    return names;
  });
  const { ids, grades } = index.search(text);
  return ids
    .map((place, at) => ({ place, grade: grades[at] ?? 0 }))
    .sort((a, b) => a.grade - b.grade || a.place - b.place)
    .slice(0, MAX_COLLECTIONS)
    .flatMap(({ place }) => all[place] ?? []);
}

export function suggestionsFor(
  productIndex: ProductIndex,
  text: string,
  locale: Locale,
): Suggestions {
  const { ids, corrected, shortened } = productIndex.search(text, { closest: true });
  return {
    products: ids
      .slice(0, MAX_PRODUCTS)
      .flatMap((id) => productIndex.byId(id) ?? [])
      .map((entry) => toListedProduct(locale, productIndex.prices(), entry)),
    brands: matching(productIndex, 'brands', corrected ?? text, locale),
    categories: matching(productIndex, 'categories', corrected ?? text, locale),
    goals: matching(productIndex, 'goals', corrected ?? text, locale),
    total: ids.length,
    corrected_q: corrected,
    shortened_q: shortened,
  };
}
