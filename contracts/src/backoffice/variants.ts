import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, MAX_ID } from '../common/fields';
import { moneySchema } from '../common/money';
import { wholeNumber } from '../common/paging';

export const updateVariant = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/variants/:id',
  summary: "Change a variant's price, stock or offer",
  access: 'operator',
  params: z.object({ id: wholeNumber(1, MAX_ID) }),
  body: z.partial(
    z.strictObject({
      /** What the shopper pays, VAT included. Sent without `reduced_price`, it ends a reduction. */
      shelf_price: dirhamsField,
      reduced_price: z.nullable(dirhamsField),
      /** Null stops counting it. */
      stock: z.nullable(z.int().check(z.gte(0), z.lte(1_000_000_000))),
      buy_one_get_one: z.boolean(),
    }),
  ),
  response: z.object({
    data: z.object({
      id: z.number(),
      shelf_price: moneySchema,
      reduced_price: z.nullable(moneySchema),
      stock: z.nullable(z.number()),
      buy_one_get_one: z.boolean(),
    }),
  }),
});
