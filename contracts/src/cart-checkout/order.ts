import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { idField, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { fieldMessage } from '../i18n/field-message';
import { placeNames } from './address';
import { itemSchema } from './cart';
import { PAYMENT_KINDS } from './payment-method';
import {
  DELIVERY_METHODS,
  MAX_ORDER_LINES,
  MAX_QUANTITY,
  MAX_RETURN_REASON_LENGTH,
  ORDER_STATUSES,
  PAYMENT_STATUSES,
  RETURN_STATUSES,
} from './vocabulary';

/** What anybody with the number may see. Times are ISO instants. */
export const trackingSchema = z.object({
  reference_number: z.string(),
  status: openEnum(ORDER_STATUSES),
  /** The status in words, in the call's language. */
  status_label: z.optional(z.string()),
  /** The statuses so far, oldest first. */
  timeline: z.array(z.object({ status: openEnum(ORDER_STATUSES), at: z.string() })),
});

const returnSchema = z.object({
  /** Counts from 1 within its order. */
  id: z.number(),
  status: openEnum(RETURN_STATUSES),
  status_label: z.string(),
  requested_at: z.string(),
  lines: z.array(z.object({ line_id: z.number(), quantity: z.number() })),
  reason: z.string(),
  /** What staff wrote when they approved or declined it. */
  reply: z.string(),
  refunded: z.optional(moneySchema),
  /** The number of the order that replaces the goods. */
  replacement: z.optional(z.string()),
});

export const orderSchema = z.extend(trackingSchema, {
  created_at: z.string(),
  /** Present on an order that was imported from an earlier shop, where it had this number. Nothing can be done to it. */
  former_number: z.optional(z.string()),
  /** What it was placed in, and what its e-mails are written in. */
  language: z.optional(z.string()),
  /** A `line_id` is unique within its order, and never changes. */
  items: z.array(
    z.extend(itemSchema, {
      line_id: z.optional(z.number()),
      /** The dates of its batches, the earliest first. Absent for stock that has no batch. */
      best_before: z.optional(z.array(z.string())),
    }),
  ),
  subtotal: moneySchema,
  discount: moneySchema,
  coupon_code: z.nullable(z.string()),
  /** Present on an order that a subscription made. Its discount is then the subscription's. */
  subscription_id: z.optional(z.number()),
  /** What its free gift is worth. `subtotal` and `discount` both include this. */
  gift_worth: z.optional(moneySchema),
  /** The delivery fee that its code waived, which is in no other amount. */
  waived_fee: z.optional(moneySchema),
  delivery_fee: moneySchema,
  /** The part of `delivery_fee` that is for paying in cash. */
  cash_fee: z.optional(moneySchema),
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
    /** What is still to pay through a link, or after a correction. With no `url`, it is paid in cash. */
    due: z.optional(
      z.object({
        amount: moneySchema,
        by: openEnum(['cash', 'link']),
        url: z.optional(z.string()),
      }),
    ),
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
  /** The shopper's words for the courier. */
  note: z.optional(z.string()),
  /** Once a courier or a tracking number is known. */
  parcel: z.optional(
    z.object({ courier: z.string(), tracking_number: z.string(), url: z.optional(z.string()) }),
  ),
  /** What the shopper is to know of goods that have been recalled. */
  recalls: z.optional(z.array(z.object({ title: z.string(), paragraphs: z.array(z.string()) }))),
  returns: z.optional(z.array(returnSchema)),
  /** Present while a return can be asked for: the last day, and how many of each of `items`. */
  returnable: z.optional(z.object({ until: z.string(), quantities: z.array(z.number()) })),
  can_cancel: z.boolean(),
  /** Why it was cancelled or returned, as a sentence for the shopper. */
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
export type OrderReturn = z.infer<typeof returnSchema>;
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

/** Names one of an order's lines, by either id. */
export const lineName = { variant_id: z.optional(idField), line_id: z.optional(idField) };

export const unitsField = z
  .array(z.strictObject({ ...lineName, quantity: z.int().check(z.gte(1), z.lte(MAX_QUANTITY)) }))
  .check(z.maxLength(MAX_ORDER_LINES));

export const returnRequest = {
  lines: unitsField.check(z.minLength(1, fieldMessage('Please choose what to return'))),
  reason: textField(MAX_RETURN_REASON_LENGTH, fieldMessage('Please tell us why')),
};

export const requestReturn = defineEndpoint({
  method: 'POST',
  path: '/api/orders/:reference/returns',
  summary: 'Ask to return items of a delivered order, within the return window',
  access: 'public',
  params: orderParams,
  body: z.extend(orderProof, returnRequest),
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
