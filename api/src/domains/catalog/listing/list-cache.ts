import type { ProductList, ProductQuery } from '@afiya/contracts/catalog/endpoints';
import type { Popularity } from '../popularity/popularity';
import type { Shelf } from '../product-index/product-index';
import { pageFrom, toList, type ListPage } from './list-products';

const KEPT = 200;

/** Most requests are for the same few lists, so the latest are kept until the shelf is rearranged. */
export function recentList(
  shelf: Shelf,
  query: ProductQuery,
  { scoreOf, bestSellers }: Pick<Popularity, 'scoreOf' | 'bestSellers'>,
): ProductList {
  // Popularity moves without the shelf changing.
  if (query.sort === 'popular' || query.best_selling)
    return toList(pageFrom(shelf, query, scoreOf, bestSellers()));

  const lists = shelf.arranged('lists', () => new Map<string, ListPage>());
  const key = JSON.stringify(query);
  const list = lists.get(key) ?? pageFrom(shelf, query, scoreOf);
  lists.delete(key);
  lists.set(key, list);
  const [oldest = key] = lists.keys();
  if (lists.size > KEPT) lists.delete(oldest);
  return toList(list);
}
