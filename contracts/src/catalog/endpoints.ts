import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { pageMetaSchema, pagingQuery, wholeNumber } from '../common/paging';
import { fieldMessage } from '../i18n/field-message';
import { MAX_FILTER_VALUES, MAX_PRICE_FILTER, MAX_SEARCH_LENGTH, SORTS } from './listing';
import { collectionSchema, productDetailSchema, productSchema } from './product';

const searchText = z
  .string()
  .check(
    z.maxLength(
      MAX_SEARCH_LENGTH,
      fieldMessage('Must be at most {max} characters', { max: MAX_SEARCH_LENGTH }),
    ),
  );

/** Ids or slugs, separated by commas. */
const keyList = z.pipe(
  z.coerce.string<string | number>(),
  z
    .string()
    .check(
      z.refine(
        (text) => text.split(',').length <= MAX_FILTER_VALUES,
        fieldMessage('Must have at most {max} values', { max: MAX_FILTER_VALUES }),
      ),
    ),
);

const flag = z.union(
  [z.boolean(), z.stringbool({ truthy: ['1', 'true'], falsy: ['0', 'false', ''] })],
  fieldMessage('Must be true or false'),
);

const priceMessage = fieldMessage('Must be an amount from 0 to {max}', { max: MAX_PRICE_FILTER });
const dirhams = z.coerce
  .number<number | string>(priceMessage)
  .check(z.gte(0, priceMessage), z.lte(MAX_PRICE_FILTER, priceMessage));

export const productQuerySchema = z.partial(
  z.object({
    ...pagingQuery,
    q: searchText,
    /** If no product has every word of `q`, search with fewer. */
    closest: flag,
    /** A product matches any of the brands, any of the categories, any of the goals and any of the ids. */
    brand_id: keyList,
    category_id: keyList,
    goal: keyList,
    ids: keyList,
    tag: searchText,
    /** A product must have every one of these. */
    dietary: keyList,
    /** Reduced in price. */
    discounted: flag,
    buy_one_get_one: flag,
    in_stock: flag,
    /** Ordered in the last 30 days. Without another order, most units first. */
    best_selling: flag,
    /** Shelf prices, VAT included. */
    price_min: dirhams,
    price_max: dirhams,
    sort: z.enum(SORTS, fieldMessage('Must be one of {values}', { values: SORTS.join(', ') })),
  }),
);

const facetValueSchema = z.object({ slug: z.string(), name: z.string(), count: z.number() });

/** Each count is what the list would hold with that choice made and the other filters kept. */
export const facetsSchema = z.object({
  brands: z.array(z.extend(facetValueSchema, { id: z.number() })),
  categories: z.array(z.extend(facetValueSchema, { id: z.number() })),
  goals: z.optional(z.array(z.extend(facetValueSchema, { id: z.number() }))),
  dietary: z.array(facetValueSchema),
  discounted: z.number(),
  buy_one_get_one: z.number(),
  in_stock: z.number(),
  /** The shelf prices on offer without the price filter. */
  price: z.nullable(z.object({ min: z.number(), max: z.number() })),
});

const listedProductSchema = z.extend(productSchema, {
  /** The variant that met the filters, and whose price placed the product in the order. */
  shown_variant_id: z.number(),
});

const searchedInstead = {
  /** `q` with its typos mended, when that is what was searched for. */
  corrected_q: z.optional(z.string()),
  /** The words that were searched for, when some had to be left out. */
  shortened_q: z.optional(z.string()),
};

export const listProducts = defineEndpoint({
  method: 'GET',
  path: '/api/product/products',
  summary: 'A page of products, filtered, searched and sorted',
  access: 'public',
  query: productQuerySchema,
  response: z.object({
    data: z.array(listedProductSchema),
    meta: pageMetaSchema,
    facets: facetsSchema,
    /** The merchant's spelling of the `tag` that was asked for; null if no product has it. */
    tag_name: z.nullable(z.string()),
    ...searchedInstead,
  }),
});

/** How many others come with a product, unless `related` asks for fewer. */
export const MAX_RELATED = 8;

export const getProduct = defineEndpoint({
  method: 'GET',
  path: '/api/product/:slug',
  summary: 'One product, with others like it',
  access: 'public',
  params: z.object({ slug: z.string() }),
  query: z.object({ related: z.optional(wholeNumber(1, MAX_RELATED)) }),
  response: z.object({ data: productDetailSchema, related: z.array(listedProductSchema) }),
});

const limitQuery = z.object({ limit: z.optional(wholeNumber(1, 10_000)) });

export const listCategories = defineEndpoint({
  method: 'GET',
  path: '/api/category/categories',
  summary: 'Categories that have products, in the merchant’s order',
  access: 'public',
  query: limitQuery,
  response: z.object({ categories: z.array(collectionSchema) }),
});

export const getCategory = defineEndpoint({
  method: 'GET',
  path: '/api/category/:key',
  summary: 'One category, by slug or id',
  access: 'public',
  params: z.object({ key: z.string() }),
  response: z.object({
    category: collectionSchema,
    /** Those that it stands under, the topmost first. */
    parents: z.optional(z.array(collectionSchema)),
    children: z.optional(z.array(collectionSchema)),
  }),
});

export const listBrands = defineEndpoint({
  method: 'GET',
  path: '/api/brands/brands',
  summary: 'Brands that have products, in the merchant’s order',
  access: 'public',
  query: limitQuery,
  response: z.object({ brands: z.array(collectionSchema) }),
});

export const getBrand = defineEndpoint({
  method: 'GET',
  path: '/api/brands/:key',
  summary: 'One brand, by id or slug, with ten of its products',
  access: 'public',
  params: z.object({ key: z.string() }),
  response: z.object({
    brand: z.extend(collectionSchema, { products: z.array(listedProductSchema) }),
  }),
});

export const suggest = defineEndpoint({
  method: 'GET',
  path: '/api/search/suggestions',
  summary: 'Products, brands, categories and goals for what a shopper has typed so far',
  access: 'public',
  query: z.object({ q: z.optional(searchText) }),
  response: z.object({
    products: z.array(listedProductSchema),
    brands: z.array(collectionSchema),
    categories: z.array(collectionSchema),
    goals: z.optional(z.array(collectionSchema)),
    /** How many products the full search has. */

    total: z.number(),
    ...searchedInstead,
  }),
});

export const trackEvent = defineEndpoint({
  method: 'POST',
  path: '/api/events/track',
  summary: "Counts towards a product's popularity. An unknown product is ignored",
  access: 'public',
  body: z.object({
    product_id: z.coerce.number<number | string>(),
    event: z.enum(['view', 'cart', 'purchase']),
  }),
  response: z.object({}),
});

export type ProductQuery = z.output<typeof productQuerySchema>;
export type Facets = z.infer<typeof facetsSchema>;
export type ListedProduct = z.infer<typeof listedProductSchema>;
export type ProductList = z.infer<typeof listProducts.response>;
export type Suggestions = z.infer<typeof suggest.response>;
export type TrackedEvent = z.infer<typeof trackEvent.body>['event'];
