import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { fieldMessage } from '../i18n/field-message';
import { placeNames } from './address';
import { itemSchema } from './cart';
import { PAYMENT_KINDS } from './payment-method';
import { DELIVERY_METHODS, ORDER_STATUSES, PAYMENT_STATUSES } from './vocabulary';

/** What anybody with the number may see. Times are ISO instants. */
export const trackingSchema = z.object({
  reference_number: z.string(),
  status: openEnum(ORDER_STATUSES),
  /** The status in words, in the call's language. */
  status_label: z.optional(z.string()),
  /** The statuses so far, oldest first. */
  timeline: z.array(z.object({ status: openEnum(ORDER_STATUSES), at: z.string() })),
});

export const orderSchema = z.extend(trackingSchema, {
  created_at: z.string(),
  /** What it was placed in, and what its e-mails are written in. */
  language: z.optional(z.string()),
  /** A `line_id` is unique within its order, and never changes. */
  items: z.array(z.extend(itemSchema, { line_id: z.optional(z.number()) })),
  subtotal: moneySchema,
  discount: moneySchema,
  coupon_code: z.nullable(z.string()),
  /** Present on an order that a subscription made. Its discount is then the subscription's. */
  subscription_id: z.optional(z.number()),
  delivery_fee: moneySchema,
  /** These two include delivery. */
  total: moneySchema,
  vat: moneySchema,
  payment: z.object({
    provider: z.number(),
    kind: z.optional(openEnum(PAYMENT_KINDS)),
    /** How it is paid, in words, such as "Card" or a lender's name. */
    label: z.optional(z.string()),
    status: openEnum(PAYMENT_STATUSES),
    status_label: z.optional(z.string()),
    refunded: moneySchema,
    /** Present while a refund is waiting for the provider to take it. */
    refunding: z.optional(moneySchema),
  }),
  customer: z.object({
    first_name: z.string(),
    last_name: z.string(),
    email: z.string(),
    phone_number: z.string(),
  }),
  delivery_method: openEnum(DELIVERY_METHODS),
  /** A sentence, such as "Arrives Tue 2 Mar or Wed 3 Mar". */
  promise: z.string(),
  /** Null for a pickup. `city` repeats the emirate. */
  address: z.nullable(
    z.object({
      emirate: z.string(),
      city: z.string(),
      area: z.string(),
      street: z.string(),
      building: z.string(),
      nearest_landmark: z.nullable(z.string()),
      country: z.string(),
      ...placeNames,
    }),
  ),
  can_cancel: z.boolean(),
  /** Why it was cancelled, as a sentence for the shopper. */
  cancellation: z.nullable(z.string()),
  /** The invoice and any credit notes. Each `url` is a PDF, and needs no sign-in. */
  documents: z.array(
    z.object({
      kind: openEnum(['invoice', 'credit_note']),
      /** An invoice is a "Tax invoice" only if the seller had a TRN. */
      title: z.optional(z.string()),
      number: z.string(),
      url: z.string(),
    }),
  ),
});

export const orderPageSchema = z.object({ data: z.array(orderSchema), meta: pageMetaSchema });

export type Tracking = z.infer<typeof trackingSchema>;
export type Order = z.infer<typeof orderSchema>;
export type OrderPage = z.infer<typeof orderPageSchema>;

export const orderParams = z.object({ reference: z.string() });
/** The order's own secret, from checkout or its e-mail. Its signed-in owner needs none. */
export const orderProof = z.object({ token: z.optional(z.string()) });

export const listOrders = defineEndpoint({
  method: 'GET',
  path: '/api/orders',
  summary: "The customer's orders, newest first",
  access: 'customer',
  query: z.object(pagingQuery),
  response: orderPageSchema,
});

export const getOrder = defineEndpoint({
  method: 'GET',
  path: '/api/orders/:reference',
  summary: 'An order, for its owner or the holder of its token',
  access: 'public',
  params: orderParams,
  query: orderProof,
  response: z.object({ data: orderSchema }),
});

export const cancelOrder = defineEndpoint({
  method: 'POST',
  path: '/api/orders/:reference/cancel',
  summary: 'Cancel an order that has not been packed',
  access: 'public',
  params: orderParams,
  body: orderProof,
  response: z.object({ data: orderSchema }),
});

export const claimPurchaseEvent = defineEndpoint({
  method: 'POST',
  path: '/api/orders/:reference/purchase-event',
  summary: 'Answers `first: true` once for a placed order, so that it is counted once',
  access: 'public',
  params: orderParams,
  body: orderProof,
  response: z.object({ first: z.boolean() }),
});

export const trackOrder = defineEndpoint({
  method: 'POST',
  path: '/api/orders/track',
  summary: "An order's timeline; with its e-mail address or phone number, the whole order",
  access: 'public',
  body: z.object({
    reference_number: textField(100, fieldMessage('Please enter your order number')),
    contact: z.nullish(textField(254)),
  }),
  response: z.object({ data: z.union([orderSchema, trackingSchema]) }),
});
