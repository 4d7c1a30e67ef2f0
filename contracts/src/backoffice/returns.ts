import * as z from 'zod/mini';
import { lineName, orderParams, returnRequest } from '../cart-checkout/order';
import { MAX_ORDER_LINES, MAX_QUANTITY } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { idField, textField } from '../common/fields';
import { oneOrder, paidBackField } from './orders';

const count = z.int().check(z.gte(0), z.lte(MAX_QUANTITY));

const stepSchema = z.discriminatedUnion(
  'step',
  [
    z.strictObject({ step: z.literal('approve'), reply: z.optional(textField(500)) }),
    z.strictObject({ step: z.literal('decline'), reply: textField(500, 'Tell the shopper why') }),
    z.strictObject({
      step: z.literal('receive'),
      /** What arrived. Units that are not named did not, and leave the return. */
      lines: z
        .array(
          z.strictObject({
            ...lineName,
            sellable: count,
            written_off: count,
            /** For a line from several batches: the one that these units are of. */
            batch_id: z.optional(idField),
          }),
        )
        .check(z.maxLength(MAX_ORDER_LINES)),
    }),
    z.strictObject({
      step: z.literal('refund'),
      /** Also refunds the delivery fee. */
      delivery: z.optional(z.boolean()),
      /** Needed for an order that was paid in cash. */
      paid_back: z.optional(paidBackField),
    }),
    z.strictObject({ step: z.literal('replace') }),
  ],
  'Must be approve, decline, receive, refund or replace',
);

export type ReturnStep = z.output<typeof stepSchema>;

export const startReturn = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/returns',
  summary: 'Start an approved return for a shopper, also after the return window',
  access: 'operator',
  scope: 'refunds:write',
  params: orderParams,
  body: z.strictObject(returnRequest),
  response: oneOrder,
});

export const advanceReturn = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/returns/:id',
  summary: 'Approve, decline, receive, refund or replace a return',
  access: 'operator',
  scope: 'refunds:write',
  params: z.extend(orderParams, { id: z.pipe(z.coerce.number(), idField) }),
  body: stepSchema,
  response: oneOrder,
});
