import type { ProductQuery } from '@afiya/contracts/catalog/endpoints';
import type { ProductIndex } from '../product-index/product-index';
import { columnsOf } from './filter-columns';
import { keysOf } from './filter-products';

const FILTERS = [
  ['goals', 'goal'],
  ['categories', 'category_id'],
  ['brands', 'brand_id'],
] as const;

/**
 * The rank of each row that the merchant has put at the top of the query's list. One that is sold
 * out gives its place up until it is back.
 */
export function pinnedRanks(productIndex: ProductIndex, query: ProductQuery): Map<number, number> {
  const { entries, rowOfId } = columnsOf(productIndex);
  const rows = FILTERS.flatMap(([kind, filter]) => {
    const [key, ...others] = keysOf(query[filter]);
    const list = key && others.length === 0 ? productIndex.collection(kind, key) : undefined;
    return (list && productIndex.rowOf(kind, list.id)?.productIds) ?? [];
  })
    .flatMap((id) => rowOfId.get(id) ?? [])
    .filter((row) => entries[row]?.offers[0].inStock);
  return new Map([...new Set(rows)].map((row, rank) => [row, rank]));
}
