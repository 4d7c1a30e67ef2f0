import type { Facets, ProductQuery } from '@afiya/contracts/catalog/endpoints';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import { toFils } from '@afiya/contracts/common/amounts';
import { findCollection } from '../shelf/collections';
import type { Entry, Offer } from '../shelf/entry';
import type { Shelf } from '../shelf/shelf';

export interface Match {
  entry: Entry;
  offer: Offer;
}

export function keysOf(list: string | undefined): string[] {
  return (list ?? '')
    .split(',')
    .map((key) => key.trim())
    .filter(Boolean);
}

function add<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/**
 * Filters the entries, keeping their order, and counts the facets in the same pass. Brands and
 * categories are alternatives, so each is counted without its own filter. One variant must pass
 * every filter on price, offer and stock.
 */
export function filterEntries(
  shelf: Shelf,
  entries: readonly Entry[],
  query: ProductQuery,
): { matches: Match[]; facets: Facets } {
  const chosen = (kind: 'brands' | 'categories', list?: string) =>
    new Set(keysOf(list).map((key) => findCollection(shelf[kind](), key)?.id));
  const brandIds = chosen('brands', query.brand_id);
  const categoryIds = chosen('categories', query.category_id);
  const diets = keysOf(query.dietary).map(tagSlug);
  const [min, max] = [toFils(query.price_min ?? 0), toFils(query.price_max ?? Infinity)];

  const fitsFlags = (offer: Offer) =>
    (!query.discounted || offer.reduced) &&
    (!query.buy_one_get_one || offer.buyOneGetOne) &&
    (!query.in_stock || offer.inStock);
  const fits = (offer: Offer) => fitsFlags(offer) && offer.price >= min && offer.price <= max;

  const matches: Match[] = [];
  const byBrand = new Map<number, number>();
  const byCategory = new Map<number, number>();
  const byDiet = new Map<string, Facets['dietary'][number]>();
  const flags = { discounted: 0, buy_one_get_one: 0, in_stock: 0 };
  let [lowest, highest] = [Infinity, -Infinity];

  for (const entry of entries) {
    const { product, offers, dietary } = entry;
    if (!diets.every((diet) => dietary.has(diet))) continue;
    const inBrand = brandIds.size === 0 || brandIds.has(product.brand.id);
    const inCategory =
      categoryIds.size === 0 || product.categories.some(({ id }) => categoryIds.has(id));
    if (inBrand && inCategory) {
      for (const each of offers) {
        if (!fitsFlags(each)) continue;
        lowest = Math.min(lowest, each.price);
        highest = Math.max(highest, each.price);
      }
    }

    const offer = offers.find(fits);
    if (!offer) continue;
    if (inCategory) add(byBrand, product.brand.id);
    if (inBrand) for (const { id } of product.categories) add(byCategory, id);
    if (!inBrand || !inCategory) continue;

    matches.push({ entry, offer });
    for (const [slug, name] of dietary) {
      const value = byDiet.get(slug);
      if (value) value.count += 1;
      else byDiet.set(slug, { slug, name, count: 1 });
    }
    if (offers.some((each) => each.reduced && fits(each))) flags.discounted += 1;
    if (offers.some((each) => each.buyOneGetOne && fits(each))) flags.buy_one_get_one += 1;
    if (offer.inStock) flags.in_stock += 1;
  }

  // A chosen value stays listed at a count of 0, so that the shopper can see it and take it off.
  const values = (kind: 'brands' | 'categories', counts: Map<number, number>, ids: Set<unknown>) =>
    shelf[kind]()
      .filter(({ id }) => counts.has(id) || ids.has(id))
      .map(({ id, slug, name }) => ({ id, slug, name, count: counts.get(id) ?? 0 }));

  return {
    matches,
    facets: {
      brands: values('brands', byBrand, brandIds),
      categories: values('categories', byCategory, categoryIds),
      dietary: [...byDiet.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1)),
      ...flags,
      price: lowest <= highest ? { min: lowest / 100, max: highest / 100 } : null,
    },
  };
}
