import { SORTS } from '@afiya/contracts/catalog/listing';
import fc from 'fast-check';
import { createProductIndex } from '../product-index/product-index';
import { toIndexEntry } from '../product-index/to-index-entry';
import { createSchedule } from '../promotions/schedule';
import { cachedList } from './list-cache';
import { pageFrom, toList } from './list-products';
import { topK } from './top-k';

const named = (id) => ({
  id,
  name: `N${id}`,
  slug: `n${id}`,
  nameAr: '',
  position: 0,
  formerSlugs: [],
  productIds: [],
  description: '',
});

const TEXTS = { summary: '', descriptionHtml: '', ingredients: '', optionName: '', tags: [] };
const ARABIC = {
  nameAr: '',
  optionNameAr: '',
  summaryAr: '',
  descriptionHtmlAr: '',
  ingredientsAr: '',
};
const TIMES = { createdAt: new Date(0), updatedAt: new Date(0) };

const variant = fc.record({
  shelfPrice: fc.constantFrom(4200, 10_500),
  reducedPrice: fc.constantFrom(null, 1061),
  stock: fc.constantFrom(null, 0, 3),
  buyOneGetOne: fc.boolean(),
});

const shelves = fc
  .array(
    fc.record({
      brand: fc.integer({ min: 1, max: 3 }),
      categories: fc.subarray([1, 2, 3]),
      dietary: fc.subarray(['Vegan', 'Gluten free']),
      variants: fc.array(variant, { minLength: 1, maxLength: 3 }),
    }),
    { maxLength: 30, size: 'max' },
  )
  .map((products) => {
    const productIndex = createProductIndex();
    const arabicTags = new Map();
    const collections = [1, 2, 3].map(named) as any;
    productIndex.setCollections({
      brands: collections,
      categories: collections,
      goals: [],
      synonyms: [],
      arabicTags,
    });
    const entries = products.map(({ brand, categories, dietary, variants }, id) =>
      toIndexEntry(
        {
          product: { ...named(id), ...TEXTS, ...ARABIC, ...TIMES, dietary },
          brand: named(brand),
          categories: categories.map(named),
          variants: variants.map((each, at) => ({
            ...each,
            id: id * 10 + at,
            value: '',
            sku: '',
            barcode: '',
          })) as any,
          media: [],
          rating: null,
        },
        arabicTags,
      )!,
    );
    productIndex.replace([], entries);
    return productIndex;
  });

const queries = fc.record(
  {
    brand_id: fc.constantFrom('1', '1,n2'),
    category_id: fc.constantFrom('2', 'n1,3'),
    dietary: fc.constant('vegan'),
    discounted: fc.boolean(),
    buy_one_get_one: fc.boolean(),
    in_stock: fc.boolean(),
    price_min: fc.constant(42),
    price_max: fc.constant(42),
    sort: fc.constantFrom(...SORTS),
  },
  { requiredKeys: [] },
);

const list = (productIndex, query) =>
  toList(
    productIndex,
    pageFrom(productIndex, query, (id) => id % 2),
    'en',
  );

test('paging never repeats or skips, whatever the sort and the ties', () => {
  fc.assert(
    fc.property(shelves, queries, (productIndex, query) => {
      const { meta } = list(productIndex, { ...query, per_page: 4 });
      const paged = Array.from({ length: meta.last_page }, (_, at) =>
        list(productIndex, { ...query, per_page: 4, page: at + 1 }).data.map(({ id }) => id),
      ).flat();
      expect(paged).toEqual(
        list(productIndex, { ...query, per_page: 100 }).data.map(({ id }) => id),
      );
      expect(new Set(paged).size).toBe(meta.total);
    }),
  );
});

test("each facet's count is the size of the list that choosing it gives", () => {
  fc.assert(
    fc.property(shelves, queries, (productIndex, query) => {
      const { facets } = list(productIndex, query);
      const total = (choice) => list(productIndex, { ...query, ...choice }).meta.total;
      for (const { slug, count } of facets.brands) expect(total({ brand_id: slug })).toBe(count);
      for (const { slug, count } of facets.categories)
        expect(total({ category_id: slug })).toBe(count);
      for (const { slug, count } of facets.dietary) {
        expect(total({ dietary: `${query.dietary ?? ''},${slug}` })).toBe(count);
      }
      for (const flag of ['discounted', 'buy_one_get_one', 'in_stock']) {
        expect(total({ [flag]: true })).toBe(facets[flag]);
      }
    }),
  );
});

const TENTH_OFF = {
  id: 1,
  basisPointsOff: 1000,
  wholeShop: true,
  startsAt: new Date(0),
  brandIds: [],
  categoryIds: [],
  productIds: [],
  tags: [],
  prices: new Map(),
};

test.each([
  ['at its own price', [], null],
  ['under a promotion', [TENTH_OFF], { amount: 36, currency: 'AED' }],
])(
  'a sale %s shows in a list that was kept, and the last unit moves its product to the end',
  (_, promotions, reduced) => {
    const entryOf = (id, stock) =>
      toIndexEntry(
        {
          product: { ...named(id), ...TEXTS, ...ARABIC, ...TIMES, dietary: [] },
          brand: named(1),
          categories: [],
          variants: [
            { id, value: '', sku: '', barcode: '', shelfPrice: 4200, reducedPrice: null, stock },
          ] as any,
          media: [],
          rating: null,
        },
        new Map(),
      )!;
    const productIndex = createProductIndex();
    productIndex.setSchedule(createSchedule(promotions as any));
    function shown() {
      productIndex.rearrange();
      const { data } = cachedList(productIndex, {}, () => 0);
      expect(data.map(({ variants }) => variants[0].discounted_price)).toEqual([reduced, reduced]);
      return data.map(({ id, variants }) => [id, variants[0].stock]);
    }
    productIndex.replace([], [entryOf(1, 5), entryOf(2, 5)]);
    expect(shown().flat()).toEqual([1, 5, 2, 5]);

    const order = productIndex.featured();
    productIndex.replace([1], [entryOf(1, 4)]);
    expect(shown().flat()).toEqual([1, 4, 2, 5]);
    expect(productIndex.featured()).toBe(order);

    productIndex.replace([1], [entryOf(1, 0)]);
    expect(shown().flat()).toEqual([2, 5, 1, 0]);
  },
);

test('the start of an order is the start of a whole stable sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(5), { size: 'medium' }),
      fc.integer({ min: 1, max: 9 }),
      (keys, count) => {
        const compare = (a, b) => keys[a] - keys[b];
        expect(topK(keys.length, count, compare)).toEqual(
          [...keys.keys()].sort(compare).slice(0, count),
        );
      },
    ),
  );
});
