import type { IndexEntry } from '../product-index/index-entry';
import type { ProductIndex } from '../product-index/product-index';
import { columnsOf } from './filter-columns';

const MAX_RELATED = 8;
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
export function relatedTo(productIndex: ProductIndex, entry: IndexEntry): IndexEntry[] {
  const { entries, rowsOf } = columnsOf(productIndex);
  const { brand, categories } = entry.product;
  const labels = [`brand ${brand.id}`, ...categories.map(({ id }) => `category ${id}`)];
  const rows = new Set(labels.flatMap((label) => rowsOf(label).slice(0, MOST_COMPARED)));
  const best: { other: IndexEntry; score: number }[] = [];
  for (const row of new Int32Array(rows).sort()) {
    const other = entries[row] as IndexEntry;
    const score = other !== entry && other.offers[0].inStock ? likeness(entry, other) : 0;
    if (score <= (best[MAX_RELATED - 1]?.score ?? 0)) continue;
    best.push({ other, score });
    best.sort((a, b) => b.score - a.score).splice(MAX_RELATED);
  }
  return best.map(({ other }) => other);
}
