import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { MAX_SELECTED_ORDERS } from './orders';

const idParams = z.object({ id: z.pipe(z.coerce.number(), idField) });

const owedSchema = z.object({
  courier: z.string(),
  total: moneySchema,
  count: z.number(),
  /** The oldest, as many as one remittance can name. */
  orders: z.array(
    z.object({
      reference: z.string(),
      tracking_number: z.string(),
      delivered_at: z.string(),
      amount: moneySchema,
    }),
  ),
});

const remittanceSchema = z.object({
  id: z.number(),
  courier: z.string(),
  at: z.string(),
  by: z.string(),
  references: z.array(z.string()),
  /** What the courier collected for those orders, and what it handed over. */
  collected: moneySchema,
  received: moneySchema,
  note: z.string(),
});

export type CashOwed = z.infer<typeof owedSchema>;
export type Remittance = z.infer<typeof remittanceSchema>;

export const listCashOwed = defineEndpoint({
  method: 'GET',
  path: '/api/operator/cash/owed',
  summary: 'The cash that each courier has collected and not yet handed over',
  access: 'operator',
  scope: 'sales:read',
  response: z.object({ data: z.array(owedSchema) }),
});

export const listRemittances = defineEndpoint({
  method: 'GET',
  path: '/api/operator/cash/remittances',
  summary: 'What couriers have handed over, newest first',
  access: 'operator',
  scope: 'sales:read',
  query: z.object(pagingQuery),
  response: z.object({ data: z.array(remittanceSchema), meta: pageMetaSchema }),
});

export const recordRemittance = defineEndpoint({
  method: 'POST',
  path: '/api/operator/cash/remittances',
  summary: 'Record that a courier has handed over the cash of some orders',
  access: 'operator',
  body: z.strictObject({
    courier: textField(80, 'Name the courier'),
    references: z
      .array(textField(100))
      .check(z.minLength(1, 'Choose at least one order'), z.maxLength(MAX_SELECTED_ORDERS)),
    received: dirhamsField,
    /** Needed if `received` is not what was collected. */
    note: z.optional(textField(200)),
  }),
  response: z.object({ data: remittanceSchema }),
});

export const undoRemittance = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/cash/remittances/:id',
  summary: 'Take back a remittance that was recorded by mistake',
  access: 'operator',
  params: idParams,
  response: z.object({ data: remittanceSchema }),
});

const blockSchema = z.object({
  id: z.number(),
  /** An e-mail address or a phone number. */
  contact: z.string(),
  reason: z.string(),
  by: z.string(),
  at: z.string(),
});

export type CashBlock = z.infer<typeof blockSchema>;

export const listCashBlocks = defineEndpoint({
  method: 'GET',
  path: '/api/operator/cash/blocks',
  summary: 'The phones and mailboxes that cannot pay in cash, newest first',
  access: 'operator',
  query: z.object({ ...pagingQuery, q: z.optional(textField(254)) }),
  response: z.object({ data: z.array(blockSchema), meta: pageMetaSchema }),
});

export const blockCash = defineEndpoint({
  method: 'POST',
  path: '/api/operator/cash/blocks',
  summary: 'Stop offering cash to phones or mailboxes',
  access: 'operator',
  body: z.strictObject({
    contacts: z.array(textField(254)).check(z.minLength(1), z.maxLength(10)),
    reason: z.optional(textField(200)),
  }),
  response: z.object({ data: z.array(blockSchema) }),
});

export const unblockCash = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/cash/blocks/:id',
  summary: 'Offer cash to a phone or mailbox again',
  access: 'operator',
  params: idParams,
  response: z.object({ data: blockSchema }),
});
