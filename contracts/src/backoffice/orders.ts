import * as z from 'zod/mini';
import { orderParams, orderSchema, unitsField } from '../cart-checkout/order';
import { DELIVERY_METHODS, ORDER_STATUSES } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, textField } from '../common/fields';
import { idempotencyKeyField } from '../common/idempotency';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { BATCH_STATES } from './batch-fields';

/** The most orders in one list of references, which then still fits in an address. */
export const MAX_SELECTED_ORDERS = 500;
export const MAX_ORDER_NOTE_LENGTH = 1000;

export const managedOrderSchema = z.extend(orderSchema, {
  /** What only the staff see. */
  handling: z.object({
    promised_by: z.string(),
    next_status: z.nullable(openEnum(ORDER_STATUSES)),
    /** All its goods are refunded, so it can only be cancelled. */
    nothing_to_send: z.optional(z.boolean()),
    can_cancel: z.boolean(),
    /** A word such as `shopper`, `operator` or `declined`. */
    cancel_reason: z.nullable(z.string()),
    /** What the courier or the counter has to collect. */
    cash_due: moneySchema,
    refundable: moneySchema,
    /** One for each of `items`. */
    units_refunded: z.array(z.number()),
    /** One for each of `items`. The first four add up to its quantity. */
    units: z.optional(
      z.array(
        z.object({
          held: z.number(),
          sent: z.number(),
          restocked: z.number(),
          written_off: z.number(),
          /** How many can go back in stock with no further refund. */
          restockable: z.number(),
        }),
      ),
    ),
    /** One for each of `items`: the batches that its units are from. Absent if there are none. */
    batches: z.optional(
      z.array(
        z.array(
          z.object({
            id: z.number(),
            code: z.string(),
            expires_on: z.string(),
            state: openEnum(BATCH_STATES),
            quantity: z.number(),
          }),
        ),
      ),
    ),
    /** Only in an answer about one unsent order: its goods have batches that it could take. */
    has_batch_choice: z.optional(z.boolean()),
    /** Why it cannot be sent until it has other units. */
    hold: z.optional(z.object({ cause: openEnum(['too_old', 'recalled']), message: z.string() })),
    /** A refund or a capture that needs a person. */
    payment_problem: z.optional(
      z.object({
        step: openEnum(['refund', 'capture']),
        amount: moneySchema,
        reason: z.string(),
        since: z.string(),
        /**
         * True if the provider refused. False if its calls keep failing, in which case the shop
         * keeps retrying.
         */
        is_refused: z.boolean(),
      }),
    ),
    delivery_refunded: z.boolean(),
    /** Changes with whatever a correction can change. */
    version: z.optional(z.string()),
    /** What a correction may change now. */
    correctable: z.optional(openEnum(['all', 'details', 'nothing'])),
    /** One for each of `items`: the units that a return has claimed and not refunded. */
    units_in_returns: z.optional(z.array(z.number())),
    /** Refunds of this order are handed over by staff, in whole or in part. */
    refunds_by_hand: z.optional(z.boolean()),
    /** Who did what, oldest first. */
    activity: z.optional(
      z.array(
        z.object({
          at: z.string(),
          by: z.optional(z.string()),
          kind: openEnum(['status', 'refund', 'correction', 'payment', 'return', 'note', 'batch']),
          title: z.string(),
          detail: z.string(),
        }),
      ),
    ),
    /** Only in an answer about one order: other parcels for this mailbox or phone that were not taken. */
    refusals: z.optional(
      z.array(z.object({ reference: z.string(), at: z.string(), came_back: z.boolean() })),
    ),
    /** Only in an answer about one order. */
    is_cash_blocked: z.optional(z.boolean()),
    refunds: z.array(
      z.object({
        amount: moneySchema,
        reason: z.string(),
        at: z.string(),
        done: z.boolean(),
        refusal: z.optional(z.string()),
        /** How staff gave it back, if not through the provider. */
        manual_note: z.optional(z.string()),
      }),
    ),
  }),
});

export type ManagedOrder = z.infer<typeof managedOrderSchema>;

export const ORDER_QUEUES = ['to_send', 'pickups', 'payment_problems', 'returns'] as const;
export type OrderQueue = (typeof ORDER_QUEUES)[number];

/** How money that did not go through a provider was given back. */
export const paidBackField = z.strictObject({
  by: z.enum(['cash', 'bank_transfer', 'other'], 'Please say how the money was paid back'),
  note: z.optional(textField(200)),
});

export type PaidBack = z.output<typeof paidBackField>;

/** Order numbers with commas or dots between. Their own hyphens may be left out. */
export const referenceList = z.pipe(
  z.pipe(
    z.string(),
    z.transform((list) => list.split(/[,.]/).filter(Boolean)),
  ),
  z
    .array(z.string())
    .check(
      z.minLength(1, 'Choose at least one order'),
      z.maxLength(MAX_SELECTED_ORDERS, `Choose at most ${MAX_SELECTED_ORDERS} orders`),
    ),
);

export const orderFilter = {
  /** One of Today's lists, whole and in its order. */
  queue: z.optional(z.enum(ORDER_QUEUES)),
  status: z.optional(z.enum(ORDER_STATUSES)),
  delivery_method: z.optional(z.enum(DELIVERY_METHODS)),
  q: z.optional(textField(254)),
};

export const courierField = textField(80);

export const oneOrder = z.object({ data: managedOrderSchema });

export const listAllOrders = defineEndpoint({
  method: 'GET',
  path: '/api/operator/orders',
  summary:
    'Every order, newest first. `q` is part of a number, phone, e-mail address or name, or the number of an invoice',
  access: 'operator',
  role: 'packer',
  scope: 'orders:read',
  query: z.object({
    ...pagingQuery,
    ...orderFilter,
    references: z.optional(referenceList),
  }),
  response: z.object({ data: z.array(managedOrderSchema), meta: pageMetaSchema }),
});

export const getAnyOrder = defineEndpoint({
  method: 'GET',
  path: '/api/operator/orders/:reference',
  summary: 'One order',
  access: 'operator',
  role: 'packer',
  scope: 'orders:read',
  params: orderParams,
  response: oneOrder,
});

export const setOrderStatus = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/status',
  summary:
    'Move an order on, undo its packing, record a failed delivery or its return, or cancel it',
  access: 'operator',
  role: 'packer',
  scope: 'orders:write',
  params: orderParams,
  body: z.object({
    status: z.enum(ORDER_STATUSES),
    /** These two go with `dispatched`, also for an order that is dispatched already. */
    courier: z.optional(courierField),
    tracking_number: z.optional(textField(80)),
    /** Why a delivery failed. Only staff see it. */
    reason: z.optional(textField(200)),
  }),
  response: z.extend(oneOrder, {
    /** Present if nothing had to change. It says who was there first. */
    message: z.optional(z.string()),
  }),
});

export const refundOrder = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/refunds',
  summary: 'Give back an amount, some items or the delivery fee, or else all that is left',
  access: 'operator',
  scope: 'refunds:write',
  params: orderParams,
  body: z
    .strictObject({
      amount: z.optional(dirhamsField.check(z.gt(0, 'Must be more than 0'))),
      lines: z.optional(unitsField),
      delivery: z.optional(z.boolean()),
      /** Puts the units of `lines` back on sale, or with no `lines` all of them. */
      restock: z.optional(z.boolean()),
      /** Printed on the credit note. */
      reason: textField(200, 'Please give a reason'),
      /** For an order that was paid in cash. Without it, cash was handed back. */
      paid_back: z.optional(paidBackField),
      idempotency_key: z.optional(idempotencyKeyField),
    })
    .check(
      z.refine(({ amount, lines, delivery }) => !amount || (!lines && !delivery), {
        path: ['amount'],
        error: 'Refund either an amount or items, not both at once',
      }),
    ),
  response: oneOrder,
});

export const restockOrder = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/restock',
  summary: 'Put units that were refunded earlier back on sale',
  access: 'operator',
  scope: 'orders:write',
  params: orderParams,
  body: z.strictObject({ lines: unitsField.check(z.minLength(1, 'Choose at least one item')) }),
  response: oneOrder,
});

export const addOrderNote = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/notes',
  summary: 'Add a note that only staff see',
  access: 'operator',
  role: 'packer',
  scope: 'orders:write',
  params: orderParams,
  body: z.strictObject({ text: textField(MAX_ORDER_NOTE_LENGTH, 'Write the note first') }),
  response: oneOrder,
});

export const retryPayment = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/payment/retry',
  summary: 'Ask the provider again for a refund or a capture that it has not made',
  access: 'operator',
  scope: 'refunds:write',
  params: orderParams,
  response: oneOrder,
});

export const settlePaymentByHand = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/payment/settle',
  summary: 'Record that such a refund or capture was settled another way',
  access: 'operator',
  scope: 'refunds:write',
  params: orderParams,
  body: z.object({ note: textField(200, 'Please say how it was settled') }),
  response: oneOrder,
});
