import * as z from 'zod/mini';
import { addressSchema } from '../cart-checkout/address';
import { defineEndpoint } from '../common/endpoint';
import { MAX_ID, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { pageMetaSchema, pagingQuery, wholeNumber } from '../common/paging';
import { managedOrderSchema } from './orders';

/** An account, a guest's e-mail address, or the phone of orders that have no e-mail address. */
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
  summary:
    'Accounts and guests, the latest to order or register first. `q` is part of a name, an e-mail address or a phone',
  access: 'operator',
  query: z.object({ q: z.optional(textField(254)), ...pagingQuery }),
  response: z.object({ data: z.array(customerSummarySchema), meta: pageMetaSchema }),
});

const noteSchema = z.object({
  id: z.number(),
  text: z.string(),
  author: z.string(),
  at: z.string(),
});

export type CustomerNote = z.infer<typeof noteSchema>;

const customerDetailSchema = z.extend(customerSummarySchema, {
  /** Null for a guest. */
  account: z.nullable(
    z.object({ registered_at: z.string(), email_confirmed: z.boolean(), language: z.string() }),
  ),
  /** What came from an old shop, and has no other place: its tags, and an address that could not be placed in an emirate. */
  imported: z.optional(z.object({ tags: z.array(z.string()), address: z.string() })),
  first_order_at: z.nullable(z.string()),
  /** What an order that counts towards `spent` comes to. */
  average_order: moneySchema,
  /** The account's address book, and then the latest others that orders went to. */
  addresses: z.array(
    z.object({
      address: addressSchema,
      is_saved: z.boolean(),
      is_default: z.boolean(),
      orders_count: z.number(),
    }),
  ),
  /** Newest first. Only staff see them, but an account's export has their text. */
  notes: z.array(noteSchema),
});

export type CustomerDetail = z.infer<typeof customerDetailSchema>;

const params = z.object({ key: textField(254) });

export const getCustomer = defineEndpoint({
  method: 'GET',
  path: '/api/operator/customers/:key',
  summary: 'A customer, with their spend, addresses and notes',
  access: 'operator',
  params,
  response: z.object({ data: customerDetailSchema }),
});

export const listCustomerOrders = defineEndpoint({
  method: 'GET',
  path: '/api/operator/customers/:key/orders',
  summary: 'The orders that a customer has placed, newest first',
  access: 'operator',
  params,
  query: z.object(pagingQuery),
  response: z.object({ data: z.array(managedOrderSchema), meta: pageMetaSchema }),
});

export const addCustomerNote = defineEndpoint({
  method: 'POST',
  path: '/api/operator/customers/:key/notes',
  summary: 'Add a private note about a customer',
  access: 'operator',
  params,
  body: z.strictObject({ text: textField(2000, 'Write the note first') }),
  response: z.object({ data: noteSchema }),
});

export const removeCustomerNote = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/customers/:key/notes/:id',
  summary: 'Remove a note about a customer',
  access: 'operator',
  params: z.extend(params, { id: wholeNumber(1, MAX_ID) }),
  response: z.object({}),
});
