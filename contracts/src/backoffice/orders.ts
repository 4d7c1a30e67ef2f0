import * as z from 'zod/mini';
import { idempotencyKeyField } from '../cart-checkout/cart';
import { orderParams, orderSchema } from '../cart-checkout/order';
import {
  DELIVERY_METHODS,
  MAX_CART_LINES,
  MAX_QUANTITY,
  ORDER_STATUSES,
} from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';

export const managedOrderSchema = z.extend(orderSchema, {
  /** What only the staff see. */
  handling: z.object({
    promised_by: z.string(),
    next_status: z.nullable(openEnum(ORDER_STATUSES)),
    can_cancel: z.boolean(),
    /** A word such as `shopper`, `operator` or `declined`. */
    cancel_reason: z.nullable(z.string()),
    /** What the courier or the counter has to collect. */
    cash_due: moneySchema,
    refundable: moneySchema,
    /** One for each of `items`. */
    units_refunded: z.array(z.number()),
    delivery_refunded: z.boolean(),
    refunds: z.array(
      z.object({ amount: moneySchema, reason: z.string(), at: z.string(), done: z.boolean() }),
    ),
  }),
});

export type ManagedOrder = z.infer<typeof managedOrderSchema>;

const oneOrder = z.object({ data: managedOrderSchema });

export const listAllOrders = defineEndpoint({
  method: 'GET',
  path: '/api/operator/orders',
  summary: 'Every order, newest first. `q` is part of a number, phone, e-mail address or name',
  access: 'operator',
  query: z.object({
    ...pagingQuery,
    status: z.optional(z.enum(ORDER_STATUSES)),
    delivery_method: z.optional(z.enum(DELIVERY_METHODS)),
    q: z.optional(textField(254)),
  }),
  response: z.object({ data: z.array(managedOrderSchema), meta: pageMetaSchema }),
});

export const getAnyOrder = defineEndpoint({
  method: 'GET',
  path: '/api/operator/orders/:reference',
  summary: 'One order',
  access: 'operator',
  params: orderParams,
  response: oneOrder,
});

export const setOrderStatus = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/status',
  summary: 'Move an order to its next status, or cancel it',
  access: 'operator',
  params: orderParams,
  body: z.object({ status: z.enum(ORDER_STATUSES) }),
  response: oneOrder,
});

export const refundOrder = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/refunds',
  summary: 'Give back an amount, some items or the delivery fee, or else all that is left',
  access: 'operator',
  params: orderParams,
  body: z
    .strictObject({
      amount: z.optional(dirhamsField.check(z.gt(0, 'Must be more than 0'))),
      lines: z.optional(
        z
          .array(
            z.strictObject({
              variant_id: idField,
              quantity: z.int().check(z.gte(1), z.lte(MAX_QUANTITY)),
            }),
          )
          .check(z.maxLength(MAX_CART_LINES)),
      ),
      delivery: z.optional(z.boolean()),
      /** Puts the units of `lines` back on sale. */
      restock: z.optional(z.boolean()),
      /** Printed on the credit note. */
      reason: textField(200, 'Please give a reason'),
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
