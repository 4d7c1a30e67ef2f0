import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { idParams } from './fields';
import { MAX_STOCK } from './limits';

const stockMessage = 'Must be a whole number, 0 or more';

/** Null stops counting it. */
export const stockField = z.nullable(
  z.int(stockMessage).check(z.gte(0, stockMessage), z.lte(MAX_STOCK)),
);

/** The stock as the editor read it. If it has moved since, `stock` is refused: 409 `stock_changed`. */
export const seenStockField = z.nullish(z.int());

export const variantTermsSchema = z.object({
  id: z.number(),
  shelf_price: moneySchema,
  reduced_price: z.nullable(moneySchema),
  stock: z.nullable(z.number()),
  buy_one_get_one: z.boolean(),
  /** Whether it sells on at a stock of 0. */
  oversell: z.optional(z.boolean()),
});

export type VariantTerms = z.infer<typeof variantTermsSchema>;

export const updateVariant = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/variants/:id',
  summary: "Change a variant's price, stock or offer",
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  body: z.partial(
    z.strictObject({
      /** What the shopper pays, VAT included. Sent without `reduced_price`, it ends a reduction. */
      shelf_price: dirhamsField,
      /** Null or 0 ends a reduction. */
      reduced_price: z.nullable(dirhamsField),
      stock: stockField,
      stock_was: seenStockField,
      /** Units that have arrived, or below 0 been lost. It is added to whatever the stock is now. */
      stock_change: z.int().check(z.gte(-MAX_STOCK), z.lte(MAX_STOCK)),
      /** Kept in the stock's history, such as a supplier's delivery note. */
      stock_note: textField(200),
      buy_one_get_one: z.boolean(),
      /** Sells on at a stock of 0. Left out, a `stock` ends that. */
      oversell: z.boolean(),
    }),
  ),
  response: z.object({ data: variantTermsSchema }),
});
