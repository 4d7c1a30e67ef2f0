import type { Entry } from '../shelf/entry';
import type { Shelf } from '../shelf/shelf';

const MAX_RELATED = 8;

function likeness(a: Entry, b: Entry): number {
  let score = a.product.brand.id === b.product.brand.id ? 2 : 0;
  for (const { id } of a.product.categories) {
    if (b.product.categories.some((other) => other.id === id)) score += 4;
  }
  if (score === 0) return 0;
  for (const tag of a.tags.keys()) if (!a.dietary.has(tag) && b.tags.has(tag)) score += 1;
  return score;
}

/** Products in stock that share a category or the brand with this one, the most alike first. */
export function relatedTo(shelf: Shelf, entry: Entry): Entry[] {
  const best: { other: Entry; score: number }[] = [];
  for (const other of shelf.featured()) {
    const score = other !== entry && other.offers[0].inStock ? likeness(entry, other) : 0;
    if (score <= (best[MAX_RELATED - 1]?.score ?? 0)) continue;
    best.push({ other, score });
    best.sort((a, b) => b.score - a.score).splice(MAX_RELATED);
  }
  return best.map(({ other }) => other);
}
