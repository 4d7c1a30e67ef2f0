import type { IndexEntry } from './index-entry';

/**
 * What can be bought comes first, and of that what has a picture. Brands take turns, so that a
 * first page shows the range of the shop. Popularity plays no part: it would move between pages.
 */
export function featuredOrder(entries: Iterable<IndexEntry>): IndexEntry[] {
  const turns = new Map<number, number>();
  return [...entries]
    .sort((a, b) => a.product.id - b.product.id)
    .map((entry) => {
      const { brand, variants } = entry.product;
      const turn = turns.get(brand.id) ?? 0;
      turns.set(brand.id, turn + 1);
      const tier = (entry.offers[0].inStock ? 0 : 2) + (variants[0]?.media.length ? 0 : 1);
      return { entry, tier, turn };
    })
    .sort((a, b) => a.tier - b.tier || a.turn - b.turn)
    .map(({ entry }) => entry);
}
