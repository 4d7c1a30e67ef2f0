import * as z from 'zod/mini';
import { ORDER_STATUSES } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { REMEDIES, SETTLEMENTS, type Settlement } from './batch-fields';
import { oneBatch } from './batches';
import { idParams } from './fields';

const BASE = '/api/operator/batches/:id';

export const recallBatch = defineEndpoint({
  method: 'POST',
  path: `${BASE}/recall`,
  summary: "Stop a batch's sale and hold its unsent orders. Nobody is e-mailed yet",
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  body: z.strictObject({ /** Only staff see it. */ reason: z.optional(textField(200)) }),
  response: z.object({
    data: z.object({
      /** The orders that have left the shop with it. */
      orders: z.array(z.string()),
      held: z.array(z.string()),
    }),
  }),
});

export const liftRecall = defineEndpoint({
  method: 'DELETE',
  path: `${BASE}/recall`,
  summary: 'Undo a recall that no shopper has been told of',
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  response: oneBatch,
});

const batchOrderSchema = z.object({
  reference: z.string(),
  status: openEnum(ORDER_STATUSES),
  created_at: z.string(),
  /** These are empty once the customer's account is deleted. */
  name: z.string(),
  email: z.string(),
  phone_number: z.string(),
  /** Of this batch. */
  units: z.number(),
  has_left: z.boolean(),
  emailed_at: z.optional(z.string()),
  /** Present on an order that has left with a recalled batch. */
  settlement: z.optional(openEnum(Object.keys(SETTLEMENTS) as Settlement[])),
});

export type BatchOrder = z.infer<typeof batchOrderSchema>;

export const BATCH_ORDER_VIEWS = ['unsent', 'unsettled', 'settled'] as const;

export const listBatchOrders = defineEndpoint({
  method: 'GET',
  path: `${BASE}/orders`,
  summary: 'The orders that have a batch: the unsent ones, and then those that have left',
  access: 'operator',
  scope: 'orders:read',
  params: idParams,
  query: z.object({ ...pagingQuery, view: z.optional(z.enum(BATCH_ORDER_VIEWS)) }),
  response: z.object({
    data: z.array(batchOrderSchema),
    meta: pageMetaSchema,
    counts: z.object({
      unsent: z.number(),
      sent: z.number(),
      /** These three are among the sent ones. */
      emailed: z.number(),
      without_email: z.number(),
      settled: z.number(),
    }),
  }),
});

const noticeBody = z.strictObject({
  remedy: z.enum(REMEDIES, 'Choose a return or a refund'),
  /** What is wrong with the goods, in the merchant's words. */
  message: z.optional(textField(2000)),
  /** For orders in Arabic. Without it, they get `message`. */
  message_ar: z.optional(textField(2000)),
});

export type RecallNoticeInput = z.output<typeof noticeBody>;

export const previewRecallEmails = defineEndpoint({
  method: 'POST',
  path: `${BASE}/recall/preview`,
  summary: "What a recall's e-mail would say in each language, and to how many orders",
  access: 'operator',
  isQuery: true,
  params: idParams,
  body: noticeBody,
  response: z.object({
    data: z.array(
      z.object({
        language: z.string(),
        orders: z.number(),
        subject: z.string(),
        paragraphs: z.array(z.string()),
      }),
    ),
  }),
});

export const sendRecallEmails = defineEndpoint({
  method: 'POST',
  path: `${BASE}/recall/emails`,
  summary: 'E-mail each order that has left with a recalled batch, once',
  access: 'operator',
  params: idParams,
  body: noticeBody,
  response: z.object({
    /** `waiting` go out in the next minutes. */
    data: z.object({ sent: z.number(), waiting: z.number() }),
  }),
});

export const settleRecall = defineEndpoint({
  method: 'PUT',
  path: `${BASE}/recall/orders/:reference`,
  summary: 'Mark an order as settled in some other way than a refund or a return, or undo that',
  access: 'operator',
  scope: 'orders:write',
  params: z.extend(idParams, { reference: z.string() }),
  body: z.strictObject({ is_settled: z.boolean(), note: z.optional(textField(500)) }),
  response: z.object({ data: batchOrderSchema }),
});
