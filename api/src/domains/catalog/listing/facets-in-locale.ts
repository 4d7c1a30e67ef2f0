import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { Facets } from '@afiya/contracts/catalog/endpoints';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { ProductIndex } from '../product-index/product-index';

export function facetsIn(locale: Locale, productIndex: ProductIndex, facets: Facets): Facets {
  if (locale === 'en') return facets;
  const renamed = (kind: ListKind) => {
    const names = productIndex.arranged(
      `names of ${kind} in ${locale}`,
      () => new Map(productIndex[kind](locale).map(({ id, name }) => [id, name])),
    );
    return (facets[kind] ?? []).map((value) => ({
      ...value,
      name: names.get(value.id) ?? value.name,
    }));
  };
  return {
    ...facets,
    brands: renamed('brands'),
    categories: renamed('categories'),
    goals: renamed('goals'),
    dietary: facets.dietary.map((diet) => ({
      ...diet,
      name: productIndex.tagName(locale, diet.name),
    })),
  };
}
