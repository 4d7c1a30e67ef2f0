import * as z from 'zod/mini';
import { moneySchema } from '../common/money';

export const mediaSchema = z.object({
  url: z.string(),
  alt: z.string(),
});

export const variantSchema = z.object({
  id: z.number(),
  sku: z.string(),
  /** Its barcode, if that is a GTIN. */
  gtin: z.optional(z.string()),
  /** The option values joined, such as "60 capsules". Empty for a product without options. */
  value: z.string(),
  /** The last part of `/product/{product}/{variantValue}`. */
  slug: z.string(),
  /** 999 when stock is not counted. */
  stock: z.number(),
  /** The regular price, net of VAT. */
  price: moneySchema,
  discounted_price: z.nullable(moneySchema),
  /** The instant at which `discounted_price` ends, if a promotion has set it. */
  discount_ends_at: z.optional(z.string()),
  /** The date of the batch that a shopper would get. Absent for stock that has no batch. */
  best_before: z.optional(z.string()),
  /** Present while that batch is marked down for its short date: the units left at this price. */
  short_dated: z.optional(z.number()),
  /** The VAT on whichever price is in force. */
  vat: moneySchema,
  /** The VAT on `price`, so that the former shelf price of a reduced variant is exact. */
  regular_vat: moneySchema,
  buy_one_get_one: z.boolean(),
  /** The variant's own pictures, then the product's. */
  media: z.array(mediaSchema),
});

const namedSchema = z.object({ id: z.number(), name: z.string(), slug: z.string() });

/** A product as lists show it. */
export const productSchema = z.object({
  id: z.number(),
  name: z.string(),
  slug: z.string(),
  brand: namedSchema,
  categories: z.array(namedSchema),
  /** What the variants differ in, such as "Size". Empty for a product without options. */
  option_name: z.string(),
  variants: z.array(variantSchema),
  /** True when it bears VAT at 0%. Otherwise it is left out, and the rate is 5%. */
  zero_rated: z.optional(z.boolean()),
  /** Null until a buyer has rated it. The average has one decimal. */
  rating: z.optional(z.nullable(z.object({ average: z.number(), count: z.number() }))),
});

export const reviewSchema = z.object({
  stars: z.number(),
  text: z.string(),
  /** A name that is safe to publish, such as "Mariam K.". */
  author: z.string(),
  /** An ISO instant. */
  rated_at: z.string(),
  /** An order shows that its author bought the product. Only an imported review may lack one. */
  verified_purchase: z.optional(z.boolean()),
  /** The shop's answer. */
  reply: z.optional(z.object({ text: z.string(), at: z.string() })),
});

export const productDetailSchema = z.extend(productSchema, {
  /** One plain sentence, for the top of the page and for search engines. */
  summary: z.string(),
  /** HTML that the API has cleaned against an allow-list. */
  description_html: z.string(),
  ingredients: z.string(),
  directions: z.string(),
  warnings: z.string(),
  /** These two are in English in every language, since addresses are made of them. */
  tags: z.array(z.string()),
  dietary: z.array(z.string()),
  /** What to show for each of `tags` and `dietary`. */
  tag_names: z.optional(z.record(z.string(), z.string())),
  /** The newest ratings that have a text. */
  reviews: z.array(reviewSchema),
});

/** A category, a brand or a goal. */
export const collectionSchema = z.extend(namedSchema, {
  description: z.string(),
  image: z.nullable(mediaSchema),
  product_count: z.number(),
  /** Of a category that stands under another. */
  parent_id: z.optional(z.number()),
  /** Its page opens, but nothing lists it. */
  hidden: z.optional(z.boolean()),
});

export type Media = z.infer<typeof mediaSchema>;
export type Variant = z.infer<typeof variantSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type Product = z.infer<typeof productSchema>;
export type ProductDetail = z.infer<typeof productDetailSchema>;
export type Collection = z.infer<typeof collectionSchema>;
