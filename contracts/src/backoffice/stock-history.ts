import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { MAX_ID, textField } from '../common/fields';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery, wholeNumber } from '../common/paging';
import { STOCK_CAUSE_KINDS, STOCK_SOURCE_NAMES } from './stock-causes';

const movementSchema = z.object({
  id: z.number(),
  at: z.string(),
  product_id: z.number(),
  variant_id: z.number(),
  /** The product's and the variant's. */
  name: z.string(),
  sku: z.string(),
  is_deleted: z.boolean(),
  /** A variant's changes add up to its stock, or to 0 while that is not counted. */
  change: z.number(),
  /** Null where counting starts. */
  stock_before: z.nullable(z.number()),
  /** Null where counting ends. */
  stock_after: z.nullable(z.number()),
  cause: openEnum(STOCK_CAUSE_KINDS),
  /** The order's. */
  reference: z.nullable(z.string()),
  /** What staff wrote, or the name of an imported file. */
  note: z.nullable(z.string()),
  actor: z.string(),
  /** `change` is that of the batch's own units, which count as stock only while it is on sale. */
  batch: z.optional(z.object({ id: z.number(), code: z.string(), change: z.number() })),
});

export type StockMovement = z.infer<typeof movementSchema>;

export const listStockMovements = defineEndpoint({
  method: 'GET',
  path: '/api/operator/stock-movements',
  summary:
    'Changes of stock, newest first. `q` is a product, a SKU, a batch, an order, a person or a note',
  access: 'operator',
  scope: 'products:read',
  query: z.object({
    ...pagingQuery,
    product_id: z.optional(wholeNumber(1, MAX_ID)),
    variant_id: z.optional(wholeNumber(1, MAX_ID)),
    batch_id: z.optional(wholeNumber(1, MAX_ID)),
    source: z.optional(z.enum(STOCK_SOURCE_NAMES)),
    q: z.optional(textField(200)),
  }),
  response: z.object({
    data: z.array(movementSchema),
    meta: pageMetaSchema,
    /** The product that was asked about, or the variant's, unless it has been deleted. */
    product: z.nullable(
      z.object({
        id: z.number(),
        name: z.string(),
        variants: z.array(
          z.object({
            id: z.number(),
            value: z.string(),
            stock: z.nullable(z.number()),
            oversell: z.boolean(),
          }),
        ),
      }),
    ),
  }),
});
