import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { moneySchema } from '../common/money';
import { pageMetaSchema, wholeNumber, MAX_PAGE } from '../common/paging';
import { variantForSaleSchema } from './wishlist';

/** A past order, as it could be bought today. */
export const repeatSchema = z.object({
  reference_number: z.string(),
  created_at: z.string(),
  /** Only what can be bought, in the quantity that there is. */
  items: z.array(z.extend(variantForSaleSchema, { quantity: z.number() })),
  /** The goods at today's prices and offers, VAT included. */
  total: moneySchema,
  /** Sentences on what has changed in price, is short or is gone. */
  changes: z.array(z.string()),
});

export type Repeat = z.infer<typeof repeatSchema>;

export const getReorderChoices = defineEndpoint({
  method: 'GET',
  path: '/api/reorder',
  summary: "Past orders at today's prices, and the items that were bought most often",
  access: 'customer',
  query: z.object({ page: z.optional(wholeNumber(1, MAX_PAGE)) }),
  response: z.object({
    orders: z.array(repeatSchema),
    often_bought: z.array(z.extend(variantForSaleSchema, { times_ordered: z.number() })),
    meta: pageMetaSchema,
  }),
});

export const getRepeat = defineEndpoint({
  method: 'GET',
  path: '/api/reorder/:reference',
  summary: "One past order at today's prices",
  access: 'customer',
  params: z.object({ reference: z.string() }),
  response: z.object({ data: repeatSchema }),
});
