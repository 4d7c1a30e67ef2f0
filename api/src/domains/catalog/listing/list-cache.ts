import { LRUCache } from 'lru-cache';
import type { ProductList, ProductQuery } from '@afiya/contracts/catalog/endpoints';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Popularity } from '../popularity/popularity';
import type { ProductIndex } from '../product-index/product-index';
import { pageFrom, toList, type ListPage } from './list-products';

const KEPT = 200;

/** Most requests are for the same few lists, so the latest are kept until lists or prices move. */
export function cachedList(
  productIndex: ProductIndex,
  query: ProductQuery,
  { scoreOf, bestSellers }: Pick<Popularity, 'scoreOf' | 'bestSellers'>,
  locale: Locale = 'en',
): ProductList {
  // Popularity moves without the index changing.
  if (query.sort === 'popular' || query.best_selling)
    return toList(productIndex, pageFrom(productIndex, query, scoreOf, bestSellers()), locale);

  const lists = productIndex
    .prices()
    .arranged('lists', () => new LRUCache<string, ListPage>({ max: KEPT }));
  const key = JSON.stringify(query);
  const list = lists.get(key) ?? pageFrom(productIndex, query, scoreOf);
  lists.set(key, list);
  return toList(productIndex, list, locale);
}
