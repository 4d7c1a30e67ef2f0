import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { idField } from '../common/fields';
import { idempotencyKeyField } from '../common/idempotency';
import { moneySchema } from '../common/money';
import { fieldMessage } from '../i18n/field-message';
import { emirateField, quotedEmirate } from './address';
import { MAX_QUANTITY } from './vocabulary';

/** A line of a cart or of an order. */
export const itemSchema = z.object({
  quantity: z.number(),
  variant: z.object({
    id: z.number(),
    sku: z.string(),
    value: z.string(),
    slug: z.string(),
    media: z.array(z.object({ url: z.string() })),
  }),
  product: z.object({
    id: z.number(),
    name: z.string(),
    slug: z.string(),
    brand_name: z.string(),
    categories: z.array(z.object({ name: z.string() })),
  }),
  /** One unit, net of VAT. */
  price: moneySchema,
  /** The VAT on one unit. */
  vat: moneySchema,
  /** True when the line bears VAT at 0%. Otherwise it is left out, and the rate is 5%. */
  zero_rated: z.optional(z.boolean()),
  /** Off the whole line: its free units, its gift, or its share of the code. */
  discount: moneySchema,
  /** What the whole line costs, VAT included. */
  total: moneySchema,
  /** The variant is on Buy 1 Get 1. */
  discounted_by_event: z.boolean(),
  /** Present when one of its units is a free gift: the part of `discount` that is for that. */
  gift_worth: z.optional(moneySchema),
});

const cartItemSchema = z.extend(itemSchema, {
  /** `stock` is the most that this cart can have. */
  variant: z.extend(itemSchema.shape.variant, { stock: z.number() }),
  /** Present when its price is a markdown for this best-before date. */
  short_date: z.optional(z.string()),
});

/** What the order would come to by one way of delivery. */
const deliveryOptionSchema = z.object({
  /** False if it cannot be chosen now, as express outside its hours. `promise` then says why. */
  available: z.boolean(),
  /** False if the shop does not offer it at all. */
  offered: z.optional(z.boolean()),
  fee: moneySchema,
  /**
   * How much more must be spent for free delivery. If this is 0 and there is a fee, delivery is
   * never free.
   */
  remaining_for_free: moneySchema,
  total: moneySchema,
  vat: moneySchema,
  /** A sentence, such as "Arrives Tue 2 Mar or Wed 3 Mar". */
  promise: z.string(),
});

export const cartSchema = z.object({
  cart_uuid: z.string(),
  cart_items: z.array(cartItemSchema),
  subtotal: moneySchema,
  discount: moneySchema,
  /** The goods after discounts, VAT included, without delivery. */
  total: moneySchema,
  vat: moneySchema,
  coupon_code: z.nullable(z.string()),
  /** The code waives the fee of standard and express delivery. */
  coupon_free_delivery: z.optional(z.boolean()),
  /** Who and what the code is for, in a few words. */
  coupon_conditions: z.optional(z.string()),
  /** The free gift that its order will have. It is in none of the items and totals above. */
  gift: z.optional(itemSchema),
  /** The gift that a larger cart would get, and how much more must be spent for it. */
  next_gift: z.optional(z.object({ name: z.string(), remaining: moneySchema })),
  delivery: z.object({
    standard: deliveryOptionSchema,
    express: deliveryOptionSchema,
    pickup: deliveryOptionSchema,
  }),
  /** Enough to follow a shopper's choice of emirate with no further call. */
  delivery_areas: z.optional(
    z.object({
      /** Where express goes, and those emirates as a phrase in the call's language. */
      express: z.array(z.string()),
      express_names: z.string(),
      /** Standard delivery to each emirate. Empty while it is the same for all. */
      standard: z.array(z.extend(deliveryOptionSchema, { emirate: z.string() })),
    }),
  ),
  /** What has changed unasked: a sold-out line, a cut quantity, a price, a dropped code. Told once. */
  notices: z.array(z.object({ code: z.string(), message: z.string() })),
});

export type Item = z.infer<typeof itemSchema>;
export type CartItem = z.infer<typeof cartItemSchema>;
export type Cart = z.infer<typeof cartSchema>;
export type CartNotice = Cart['notices'][number];

/** Any text: one that names no open cart is answered as such, not as bad input. */
export const cartUuidField = z.string();

export { idempotencyKeyField };

const tooMany = fieldMessage('Must be a whole number from {min} to {max}', {
  min: 1,
  max: MAX_QUANTITY,
});
const quantityField = z.int(tooMany).check(z.lte(MAX_QUANTITY, tooMany));

export const getCart = defineEndpoint({
  method: 'GET',
  path: '/api/cart/:uuid',
  summary: "An open cart, brought in line with today's stock, prices and codes",
  access: 'public',
  params: z.object({ uuid: cartUuidField }),
  query: z.object({ emirate: z.optional(emirateField) }),
  response: cartSchema,
});

export const addToCart = defineEndpoint({
  method: 'POST',
  path: '/api/cart/add',
  summary: 'Add to the quantity of a variant, starting a cart if there is none',
  access: 'public',
  body: z.object({
    uuid: z.nullish(cartUuidField),
    product_variant_id: idField,
    quantity: quantityField.check(z.gte(1, tooMany)),
    /** Sent again with the same key, an add changes nothing. */
    idempotency_key: z.optional(idempotencyKeyField),
    ...quotedEmirate,
  }),
  response: cartSchema,
});

export const setCartQuantity = defineEndpoint({
  method: 'PUT',
  path: '/api/cart/quantity',
  summary: 'Set the quantity of a variant; 0 or less removes it',
  access: 'public',
  body: z.object({
    cart: cartUuidField,
    product_variant_id: idField,
    quantity: quantityField,
    ...quotedEmirate,
  }),
  response: cartSchema,
});

export const removeFromCart = defineEndpoint({
  method: 'DELETE',
  path: '/api/cart/remove',
  summary: 'Remove a variant',
  access: 'public',
  body: z.object({ cart: cartUuidField, product_variant_id: idField, ...quotedEmirate }),
  response: cartSchema,
});

export const joinCarts = defineEndpoint({
  method: 'POST',
  path: '/api/cart/join',
  summary: "The customer's cart, joined with the one they filled as a guest",
  access: 'customer',
  body: z.object({ cart_uuid: z.nullish(cartUuidField), ...quotedEmirate }),
  response: cartSchema,
});
