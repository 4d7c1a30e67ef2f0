import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, MAX_ID } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { fieldMessage } from '../i18n/field-message';
import { addressSchema, quotedEmirate } from './address';
import { cartSchema, idempotencyKeyField, itemSchema } from './cart';
import { contactSchema } from './checkout';
import { orderSchema } from './order';
import { PAYMENT_KINDS, paymentMethodSchema } from './payment-method';
import {
  DELIVERY_METHODS,
  MAX_CART_LINES,
  MAX_QUANTITY,
  SUBSCRIPTION_INTERVALS,
  SUBSCRIPTION_STATUSES,
} from './vocabulary';

// Days are Dubai's, as `YYYY-MM-DD`.

const quantity = fieldMessage('Must be a whole number from {min} to {max}', {
  min: 1,
  max: MAX_QUANTITY,
});
const itemsField = z
  .array(
    z.object({
      product_variant_id: idField,
      quantity: z.int(quantity).check(z.gte(1, quantity), z.lte(MAX_QUANTITY, quantity)),
    }),
  )
  .check(
    z.minLength(1, fieldMessage('Please choose at least one item')),
    z.maxLength(
      MAX_CART_LINES,
      fieldMessage('Must be at most {max} items', { max: MAX_CART_LINES }),
    ),
    z.refine(
      (items) => new Set(items.map((item) => item.product_variant_id)).size === items.length,
      fieldMessage('Each item can be listed only once'),
    ),
  );
const intervalField = z.literal(
  SUBSCRIPTION_INTERVALS,
  fieldMessage('Must be 1, 2, 3 or 6 months'),
);
export const CARD_OR_CASH = fieldMessage('A subscription is paid by card or in cash');
const providerField = z.int(CARD_OR_CASH);
export type Subscribable = z.output<typeof providerField>;
const deliveryField = z.enum(DELIVERY_METHODS, fieldMessage('Must be standard, express or pickup'));
export const recipientSchema = z.omit(contactSchema, { email: true });
export type Recipient = z.output<typeof recipientSchema>;

const params = z.object({ id: z.coerce.number().check(z.multipleOf(1), z.gte(1), z.lte(MAX_ID)) });

/** Today's prices. A line that cannot be had today has `available: false` and a total of 0. */
const pricedShape = {
  items: z.array(z.extend(itemSchema, { available: z.boolean() })),
  discount_percent: z.number(),
  subtotal: moneySchema,
  discount: moneySchema,
  /** Sold-out lines and cut quantities. */
  notices: cartSchema.shape.notices,
};

export const subscriptionQuoteSchema = z.object({
  ...pricedShape,
  /** As a cart's: the whole order by each way of delivery. */
  delivery: cartSchema.shape.delivery,
  delivery_areas: cartSchema.shape.delivery_areas,
  /** For the delivery method that was asked about. `refusal` is null where it can be used. */
  payment_options: z.array(
    z.object({
      provider: z.number(),
      refusal: z.nullable(z.string()),
      method: z.optional(paymentMethodSchema),
    }),
  ),
  /** The three orders after today's. */
  next_dates: z.array(z.string()),
});

export const subscriptionSchema = z.object({
  id: z.number(),
  status: openEnum(SUBSCRIPTION_STATUSES),
  status_label: z.optional(z.string()),
  /** What it was started in, and what its renewals and e-mails are in. */
  language: z.optional(z.string()),
  /** Null while it is paused or cancelled. */
  next_order_on: z.nullable(z.string()),
  /** That day and the two after it, or none. */
  next_dates: z.array(z.string()),
  interval_months: z.number(),
  created_at: z.string(),
  ...pricedShape,
  delivery_fee: moneySchema,
  /** The next order, at today's prices or the lower ones that were announced. Both include delivery. */
  total: moneySchema,
  vat: moneySchema,
  /** The next order's prices have been announced, so no item of it will cost more. */
  is_price_held: z.optional(z.boolean()),
  /** An order's day has come. It is made, and charged, as soon as there is a way to pay that works. */
  is_due: z.optional(z.boolean()),
  /** Who receives the orders. The account's holder follows the profile. */
  customer: z.optional(
    z.object({
      first_name: z.string(),
      last_name: z.string(),
      phone_number: z.string(),
      is_account_holder: z.boolean(),
    }),
  ),
  delivery_method: openEnum(DELIVERY_METHODS),
  /** Null for a pickup. */
  address: orderSchema.shape.address,
  payment_provider: z.number(),
  payment_kind: z.optional(openEnum(PAYMENT_KINDS)),
  payment_label: z.optional(z.string()),
  card: z.nullable(z.object({ brand: z.string(), last4: z.string() })),
  /** Null when all is well. */
  waiting_for: z.nullable(
    z.object({
      code: openEnum([
        'first_payment',
        'payment',
        'authentication',
        'retry',
        'new_card',
        'cash_limit',
        'no_delivery',
      ]),
      /** A sentence for the shopper. */
      message: z.string(),
      retry_on: z.nullable(z.string()),
      /** `paySubscription` leads to a page where the order that is due can be paid. */
      can_pay: z.boolean(),
    }),
  ),
  /** The latest 24, newest first. Empty in the list of subscriptions. */
  orders: z.array(orderSchema),
});

export type SubscriptionQuote = z.infer<typeof subscriptionQuoteSchema>;
export type Subscription = z.infer<typeof subscriptionSchema>;

/** `redirect_url` is the provider's page, when the shopper has to go there. */
const answer = z.object({ data: subscriptionSchema, redirect_url: z.optional(z.string()) });

export const quoteSubscription = defineEndpoint({
  method: 'POST',
  path: '/api/subscriptions/quote',
  summary: 'What a subscription started today would cost, how it can be paid, and its dates',
  access: 'public',
  body: z.object({
    items: itemsField,
    interval_months: intervalField,
    delivery_method: z.optional(deliveryField),
    ...quotedEmirate,
  }),
  response: z.object({ data: subscriptionQuoteSchema }),
});

export const createSubscription = defineEndpoint({
  method: 'POST',
  path: '/api/subscriptions',
  summary: 'Subscribe, and make the first order',
  access: 'customer',
  body: z.object({
    items: itemsField,
    interval_months: intervalField,
    delivery_method: deliveryField,
    /** Needed unless it is a pickup. */
    address: z.nullish(addressSchema),
    payment_provider: providerField,
    expected_total: dirhamsField,
    /** Who receives the orders: the account's holder unless given. E-mail goes to the account. */
    customer: z.optional(recipientSchema),
    /**
     * The ids of subscriptions that the shopper knows of. If given, and any other subscription has
     * one of the items, the call is refused with `same_goods`.
     */
    beside: z.optional(z.array(idField).check(z.maxLength(1000))),
    /** Sent again with the same key and fields, it answers with the same subscription; with other fields, 409. */
    idempotency_key: z.optional(idempotencyKeyField),
  }),
  response: answer,
});

export const listSubscriptions = defineEndpoint({
  method: 'GET',
  path: '/api/subscriptions',
  summary: "The customer's subscriptions, newest first",
  access: 'customer',
  response: z.object({ data: z.array(subscriptionSchema) }),
});

const one = { access: 'customer', params, response: answer } as const;

export const getSubscription = defineEndpoint({
  ...one,
  method: 'GET',
  path: '/api/subscriptions/:id',
  summary: 'A subscription, with its past orders',
});

export const changeSubscription = defineEndpoint({
  ...one,
  method: 'PATCH',
  path: '/api/subscriptions/:id',
  summary:
    'Change what is named: the next date, the interval, the items, the delivery or the recipient',
  body: z.partial(
    z.object({
      /** From tomorrow to a year ahead. Later orders keep its day of the month. */
      next_order_on: z.iso.date(fieldMessage('Must be a date such as 2027-03-01')),
      interval_months: intervalField,
      items: itemsField,
      delivery_method: deliveryField,
      address: z.nullable(addressSchema),
      /** Null for the account's holder. */
      customer: z.nullable(recipientSchema),
    }),
  ),
});

/** The `next_order_on` that the shopper saw. If it has moved since, the call does nothing. */
const seen = z.object({ next_order_on: z.nullish(z.iso.date()) });
const answerToSeen = z.extend(answer, {
  /** True when the call did nothing, because the date had moved. */
  is_stale: z.optional(z.boolean()),
});

export const skipSubscription = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/subscriptions/:id/skip',
  summary: 'Leave out the next order',
  body: seen,
  response: answerToSeen,
});

export const orderSubscriptionNow = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/subscriptions/:id/order-now',
  summary: 'Make the next order today, in place of on its date',
  body: z.extend(seen, { expected_total: z.optional(dirhamsField) }),
  response: answerToSeen,
});

export const pauseSubscription = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/subscriptions/:id/pause',
  summary: 'Make no orders until it is resumed',
});

export const resumeSubscription = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/subscriptions/:id/resume',
  summary: 'Go on from the next of its dates that is still ahead',
});

export const cancelSubscription = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/subscriptions/:id/cancel',
  summary: 'End it. Orders that are already placed stand',
});

export const changeSubscriptionPayment = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/subscriptions/:id/payment-method',
  summary:
    "Pay in cash from now on, or save a new card on the provider's page. An order that is due follows",
  body: z.object({ payment_provider: providerField }),
});

export const paySubscription = defineEndpoint({
  ...one,
  method: 'POST',
  path: '/api/subscriptions/:id/pay',
  summary: "Pay for the order that is due on the provider's page, and keep that card",
});
