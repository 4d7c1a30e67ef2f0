import * as z from 'zod/mini';
import { idempotencyKeyField } from '../cart-checkout/cart';
import { orderPageSchema, orderParams, orderSchema } from '../cart-checkout/order';
import { ORDER_STATUSES } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, textField } from '../common/fields';
import { pagingQuery } from '../common/paging';

const oneOrder = z.object({ data: orderSchema });

export const listAllOrders = defineEndpoint({
  method: 'GET',
  path: '/api/operator/orders',
  summary: 'Every order, newest first',
  access: 'operator',
  query: z.object({ ...pagingQuery, status: z.optional(z.enum(ORDER_STATUSES)) }),
  response: orderPageSchema,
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
  summary: 'Give back an amount, or all that is left. Stock does not change',
  access: 'operator',
  params: orderParams,
  body: z.strictObject({
    amount: z.optional(dirhamsField.check(z.gt(0, 'Must be more than 0'))),
    /** Printed on the credit note. */
    reason: textField(200, 'Please give a reason'),
    idempotency_key: z.optional(idempotencyKeyField),
  }),
  response: oneOrder,
});
