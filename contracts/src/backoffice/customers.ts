import * as z from 'zod/mini';
import { addressSchema } from '../cart-checkout/address';
import { defineEndpoint } from '../common/endpoint';
import { moneySchema } from '../common/money';
import { pageMetaSchema, pagingQuery } from '../common/paging';

/** An account, a guest's e-mail address, or the phone of orders that have no address. */
export const customerSummarySchema = z.object({
  /** Names the customer in `/api/operator/customers/{key}`: the e-mail address, or else the phone. */
  key: z.string(),
  /** Empty for someone who is known only by phone. */
  email: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  phone_number: z.string(),
  /** Null for a guest. */
  customer_id: z.nullable(z.number()),
  /** Orders that were placed, whatever became of them. */
  orders_count: z.number(),
  /** Net of refunds, and without orders that were cancelled or returned. */
  spent: moneySchema,
  last_order_at: z.nullable(z.string()),
  last_address: z.nullable(addressSchema),
});

export type CustomerSummary = z.infer<typeof customerSummarySchema>;

export const listCustomers = defineEndpoint({
  method: 'GET',
  path: '/api/operator/customers',
  summary: 'Accounts and guests, found by name, e-mail address or phone',
  access: 'operator',
  query: z.object({ q: z.optional(z.string().check(z.trim(), z.maxLength(200))), ...pagingQuery }),
  response: z.object({ data: z.array(customerSummarySchema), meta: pageMetaSchema }),
});
