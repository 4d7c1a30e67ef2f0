import type { IndexEntry } from '../product-index/index-entry';
import type { PriceList } from '../product-index/price-list';
import type { ProductIndex } from '../product-index/product-index';

export const [REDUCED, BUY_ONE_GET_ONE, IN_STOCK] = [1, 2, 4];

/** A list of numbers for each row: row `r` has `values` from `starts[r]` up to `starts[r + 1]`. */
export interface Lists {
  starts: Int32Array;
  values: Int32Array;
}

/**
 * What filters read, in typed arrays, because a pass over 50,000 objects spends its time waiting
 * for memory. A row is a place in the featured order. Brands, categories, goals and diets are places too.
 */
export interface Columns {
  entries: readonly IndexEntry[];
  everyRow: Int32Array;
  rowOfId: Map<number, number>;
  /** The rows of "brand 3", "category 7" or "tag vegan", in order. */
  rowsOf(label: string): readonly number[];
  brands: Int32Array;
  categories: Lists;
  goals: Lists;
  diets: Lists;
  dietNames: { slug: string; name: string }[];
}

/** The columns that move when a promotion starts or ends. */
export interface OfferColumns {
  /** Of each offer. The other two have the same places. */
  prices: Lists;
  variantIds: Int32Array;
  flags: Int32Array;
}

function listsOf(entries: readonly IndexEntry[], valuesOf: (entry: IndexEntry) => number[]): Lists {
  const starts = new Int32Array(entries.length + 1);
  const values: number[] = [];
  entries.forEach((entry, row) => (starts[row + 1] = values.push(...valuesOf(entry))));
  return { starts, values: new Int32Array(values) };
}

/** A key that is not among them gets the place after the last. */
function placeAmong<Key>(keys: Key[]): (key: Key) => number {
  const places = new Map(keys.map((key, place) => [key, place]));
  return (key) => places.get(key) ?? keys.length;
}

function arrange(productIndex: ProductIndex): Columns {
  const entries = productIndex.featured();
  const labelled = new Map<string, number[]>();
  const diets = new Map<string, string>();
  const label = (text: string, row: number) =>
    labelled.get(text)?.push(row) ?? labelled.set(text, [row]);
  entries.forEach(({ product, tags, dietary }, row) => {
    label(`brand ${product.brand.id}`, row);
    for (const { id } of product.categories) label(`category ${id}`, row);
    for (const slug of tags.keys()) label(`tag ${slug}`, row);
    for (const [slug, name] of dietary) if (!diets.has(slug)) diets.set(slug, name);
  });

  const dietNames = [...diets]
    .map(([slug, name]) => ({ slug, name }))
    .sort((a, b) => (a.slug < b.slug ? -1 : 1));
  const brand = placeAmong(productIndex.brands().map(({ id }) => id));
  const category = placeAmong(productIndex.categories().map(({ id }) => id));
  const goal = placeAmong(productIndex.goals().map(({ id }) => id));
  const [categoriesOf, goalsOf] = [
    productIndex.memberships('categories'),
    productIndex.memberships('goals'),
  ];
  const diet = placeAmong(dietNames.map(({ slug }) => slug));

  return {
    entries,
    everyRow: new Int32Array(entries.keys()),
    rowOfId: new Map(entries.map(({ product }, row) => [product.id, row])),
    rowsOf: (text) => labelled.get(text) ?? [],
    brands: new Int32Array(entries.map(({ product }) => brand(product.brand.id))),
    categories: listsOf(entries, (entry) => categoriesOf(entry).map(category)),
    goals: listsOf(entries, (entry) => goalsOf(entry).map(goal)),
    diets: listsOf(entries, ({ dietary }) => Array.from(dietary.keys(), diet)),
    dietNames,
  };
}

function arrangeOffers(entries: readonly IndexEntry[], list: PriceList): OfferColumns {
  const starts = new Int32Array(entries.length + 1);
  const size = entries.reduce((total, { offers }) => total + offers.length, 0);
  const column = () => new Int32Array(size);
  const [values, variantIds, flags] = [column(), column(), column()];
  let at = 0;
  entries.forEach((entry, row) => {
    for (const { variantId, price, reduced, buyOneGetOne, inStock } of list.offersOf(entry)) {
      values[at] = price;
      variantIds[at] = variantId;
      flags[at] =
        (reduced ? REDUCED : 0) | (buyOneGetOne ? BUY_ONE_GET_ONE : 0) | (inStock ? IN_STOCK : 0);
      at += 1;
    }
    starts[row + 1] = at;
  });
  return { prices: { starts, values }, variantIds, flags };
}

export function offerColumnsOf(productIndex: ProductIndex): OfferColumns {
  const list = productIndex.prices();
  return list.arranged('columns', () => arrangeOffers(productIndex.featured(), list));
}

export const columnsOf = (productIndex: ProductIndex): Columns =>
  productIndex.arranged('columns', () => arrange(productIndex));
