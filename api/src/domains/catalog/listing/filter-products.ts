import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { Facets, ProductQuery } from '@afiya/contracts/catalog/endpoints';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import { toFils } from '@afiya/contracts/common/amounts';
import type { ProductIndex } from '../product-index/product-index';
import {
  BUY_ONE_GET_ONE,
  columnsOf,
  IN_STOCK,
  offerColumnsOf,
  REDUCED,
  type Lists,
} from './filter-columns';

/** The rows that passed, and for each the place in the columns of the offer that its card shows. */
export interface Matches {
  rows: number[];
  offers: number[];
}

export function keysOf(list: string | undefined): string[] {
  return (list ?? '')
    .split(',')
    .map((key) => key.trim())
    .filter(Boolean);
}

/** A facet's values by place: 1 for each that was chosen, and a count for each. */
interface Facet {
  isOpen: boolean;
  chosen: Uint8Array;
  counts: Int32Array;
}

function facetOf(size: number, chosenPlaces: number[]): Facet {
  const chosen = new Uint8Array(size + 1);
  for (const place of chosenPlaces) if (place >= 0) chosen[place] = 1;
  return { isOpen: chosenPlaces.length === 0, chosen, counts: new Int32Array(size + 1) };
}

function collectionFacet(
  productIndex: ProductIndex,
  kind: ListKind,
  keys: string | undefined,
): Facet {
  const places = keysOf(keys).map((key) => productIndex.placeOf(kind, key));
  return facetOf(productIndex[kind]().length, places);
}

/** A chosen value stays listed at a count of 0, so that the shopper can see it and take it off. */
function valuesOf(all: Collection[], { chosen, counts }: Facet): Facets['brands'] {
  const values: Facets['brands'] = [];
  all.forEach(({ id, slug, name, hidden }, place) => {
    const count = counts[place] ?? 0;
    if ((count > 0 && !hidden) || chosen[place]) values.push({ id, slug, name, count });
  });
  return values;
}

function chosenIn({ starts, values }: Lists, row: number, { chosen }: Facet): number {
  let found = 0;
  for (let at = starts[row] ?? 0; at < (starts[row + 1] ?? 0); at += 1) {
    found += chosen[values[at] ?? 0] ?? 0;
  }
  return found;
}

function count({ starts, values }: Lists, row: number, { counts }: Facet): void {
  for (let at = starts[row] ?? 0; at < (starts[row + 1] ?? 0); at += 1) {
    const place = values[at] ?? 0;
    counts[place] = (counts[place] ?? 0) + 1;
  }
}

/**
 * Filters the rows, keeping their order, and counts the facets in the same pass. Brands,
 * categories and goals are alternatives, so each is counted without its own filter. One variant must pass
 * every filter on price, offer and stock.
 */
export function filterRows(
  productIndex: ProductIndex,
  rows: Int32Array,
  query: ProductQuery,
): { matches: Matches; facets: Facets } {
  const { brands, categories, goals, diets, dietNames } = columnsOf(productIndex);
  const { prices, flags } = offerColumnsOf(productIndex);
  const byBrand = collectionFacet(productIndex, 'brands', query.brand_id);
  const byCategory = collectionFacet(productIndex, 'categories', query.category_id);
  const byGoal = collectionFacet(productIndex, 'goals', query.goal);
  const hasGoals = goals.values.length > 0;
  const wantedDiets = [...new Set(keysOf(query.dietary).map(tagSlug))];
  const byDiet = facetOf(
    dietNames.length,
    wantedDiets.map((wanted) => dietNames.findIndex(({ slug }) => slug === wanted)),
  );
  const min = toFils(query.price_min ?? 0);
  const max = toFils(query.price_max ?? Infinity);
  const wanted =
    (query.discounted ? REDUCED : 0) |
    (query.buy_one_get_one ? BUY_ONE_GET_ONE : 0) |
    (query.in_stock ? IN_STOCK : 0);

  const matches: Matches = { rows: [], offers: [] };
  const totals = { discounted: 0, buy_one_get_one: 0, in_stock: 0 };
  let lowest = Infinity;
  let highest = -Infinity;

  for (let next = 0; next < rows.length; next += 1) {
    const row = rows[next] ?? 0;
    if (!byDiet.isOpen && chosenIn(diets, row, byDiet) < wantedDiets.length) continue;
    const brand = brands[row] ?? 0;
    const inBrand = byBrand.isOpen || byBrand.chosen[brand] === 1;
    const inCategory = byCategory.isOpen || chosenIn(categories, row, byCategory) > 0;

    const inGoal = byGoal.isOpen || chosenIn(goals, row, byGoal) > 0;
    let shown = -1;
    let offered = 0;
    for (let at = prices.starts[row] ?? 0; at < (prices.starts[row + 1] ?? 0); at += 1) {
      const flag = flags[at] ?? 0;
      if ((flag & wanted) !== wanted) continue;
      const price = prices.values[at] ?? 0;
      if (inBrand && inCategory && inGoal) {
        if (price < lowest) lowest = price;
        if (price > highest) highest = price;
      }
      if (price < min || price > max) continue;
      if (shown < 0) shown = at;
      offered |= flag;
    }

    if (shown < 0) continue;
    if (hasGoals && inBrand && inCategory) count(goals, row, byGoal);
    if (!inGoal) continue;
    if (inCategory) byBrand.counts[brand] = (byBrand.counts[brand] ?? 0) + 1;
    if (inBrand) count(categories, row, byCategory);
    if (!inBrand || !inCategory) continue;

    matches.rows.push(row);
    matches.offers.push(shown);
    count(diets, row, byDiet);
    if (offered & REDUCED) totals.discounted += 1;
    if (offered & BUY_ONE_GET_ONE) totals.buy_one_get_one += 1;
    if (offered & IN_STOCK) totals.in_stock += 1;
  }

  return {
    matches,
    facets: {
      brands: valuesOf(productIndex.brands(), byBrand),
      categories: valuesOf(productIndex.categories(), byCategory),
      goals: valuesOf(productIndex.goals(), byGoal),
      dietary: dietNames
        .map((diet, place) => ({ ...diet, count: byDiet.counts[place] ?? 0 }))
        .filter((diet) => diet.count > 0),
      ...totals,
      price: lowest <= highest ? { min: lowest / 100, max: highest / 100 } : null,
    },
  };
}
