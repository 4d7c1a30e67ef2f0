import { MAX_RELATED } from '@afiya/contracts/catalog/endpoints';
import type { IndexEntry } from '../product-index/index-entry';
import type { ProductIndex } from '../product-index/product-index';
import { columnsOf } from './filter-columns';

/** From the front of its brand and of each category, so that a larger shop costs no more. */
const MOST_COMPARED = 100;

function likeness(a: IndexEntry, b: IndexEntry): number {
  let score = a.product.brand.id === b.product.brand.id ? 2 : 0;
  for (const { id } of a.product.categories) {
    if (b.product.categories.some((other) => other.id === id)) score += 4;
  }
  for (const tag of a.tags.keys()) if (!a.dietary.has(tag) && b.tags.has(tag)) score += 1;
  return score;
}

/** Products in stock that share a category or the brand with this one, the most alike first. */
export function relatedTo(
  productIndex: ProductIndex,
  entry: IndexEntry,
  count = MAX_RELATED,
): IndexEntry[] {
  const { entries, rowsOf } = columnsOf(productIndex);
  const { brand, categories } = entry.product;
  const labels = [`brand ${brand.id}`, ...categories.map(({ id }) => `category ${id}`)];
  const rows = new Int32Array(
    ([] as number[]).concat(...labels.map((label) => rowsOf(label).slice(0, MOST_COMPARED))),
  ).sort();
  const best: { other: IndexEntry; score: number }[] = [];
  for (const row of rows.filter((each, at) => each !== rows[at - 1])) {
    const other = entries[row] as IndexEntry;
    const score = other !== entry && other.offers[0].inStock ? likeness(entry, other) : 0;
    if (score <= (best[count - 1]?.score ?? 0)) continue;
    best.push({ other, score });
    best.sort((a, b) => b.score - a.score).splice(count);
  }
  return best.map(({ other }) => other);
}
