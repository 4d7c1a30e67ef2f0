import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { MAX_ID, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery, wholeNumber } from '../common/paging';
import {
  BATCH_STATES,
  BATCH_VIEWS,
  MAX_BATCH_CODE_LENGTH,
  MAX_BATCH_UNITS,
  REMEDIES,
} from './batch-fields';
import { idParams } from './fields';

const BASE = '/api/operator/batches';

export const batchSchema = z.object({
  id: z.number(),
  product_id: z.number(),
  variant_id: z.number(),
  /** The product's and the variant's. */
  name: z.string(),
  sku: z.string(),
  /** Its variant is no longer in the catalogue. It can still be recalled. */
  is_deleted: z.boolean(),
  code: z.string(),
  expires_on: z.string(),
  /** The last day on which it has the least shelf life that a shopper must get. */
  sell_until: z.string(),
  state: openEnum(BATCH_STATES),
  /** In the shop, and held by no order. */
  quantity: z.number(),
  /** In the shop, for orders that have not left. */
  held: z.number(),
  received: z.number(),
  received_at: z.string(),
  /** It comes off the regular price while this is the batch that shoppers get. */
  markdown_percent: z.nullable(z.number()),
  /** The code of a batch that sells before it. */
  waits_for: z.optional(z.string()),
  regular_price: z.optional(moneySchema),
  /** While the variant has a sale, which a markdown applies only below. */
  sale_price: z.optional(moneySchema),
  /** What will be left after `sell_until` at the present rate of sale, at the variant's own price. */
  unsold: z.optional(z.object({ units: z.number(), value: moneySchema, units_a_day: z.number() })),
  recall: z.optional(
    z.object({
      at: z.string(),
      reason: z.string(),
      /** Present once staff have had the shoppers e-mailed. */
      notice: z.optional(
        z.object({ at: z.string(), remedy: openEnum(REMEDIES), message: z.string() }),
      ),
    }),
  ),
});

export type ManagedBatch = z.infer<typeof batchSchema>;

export const oneBatch = z.object({ data: batchSchema });

function unitsFrom(least: number) {
  const message = `Must be a whole number from ${least} to ${MAX_BATCH_UNITS}`;
  return z.int(message).check(z.gte(least, message), z.lte(MAX_BATCH_UNITS, message));
}

const codeField = textField(MAX_BATCH_CODE_LENGTH, 'Enter the code that is printed on the packs');
/** A day such as 2028-03-15, or a month such as 2028-03 or 03/2028, which means its last day. */
const expiryField = textField(40, 'Enter the date that is printed on the packs');
const noteField = textField(200);

export const receiveBatch = defineEndpoint({
  method: 'POST',
  path: '/api/operator/variants/:id/batches',
  summary:
    'Add stock as a batch. A code that the variant has already, with the same date, is added to',
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  body: z.strictObject({
    code: codeField,
    expires_on: expiryField,
    quantity: unitsFrom(1),
    /** The units are in stock already, undated, and only get their batch. */
    from_undated: z.optional(z.boolean()),
    note: z.optional(noteField),
  }),
  response: oneBatch,
});

export const listBatches = defineEndpoint({
  method: 'GET',
  path: BASE,
  summary: 'Batches, the first to expire first. `q` is a code, a product or a SKU',
  access: 'operator',
  scope: 'products:read',
  query: z.object({
    ...pagingQuery,
    view: z.optional(z.enum(BATCH_VIEWS)),
    product_id: z.optional(wholeNumber(1, MAX_ID)),
    q: z.optional(textField(200)),
  }),
  response: z.object({
    data: z.array(batchSchema),
    meta: pageMetaSchema,
    /** The product that was asked about. */
    product: z.nullable(
      z.object({
        id: z.number(),
        name: z.string(),
        variants: z.array(
          z.object({
            id: z.number(),
            value: z.string(),
            stock: z.nullable(z.number()),
            /** The part of the stock that is in no batch. It is below 0 if more was sold than there was. */
            undated: z.number(),
          }),
        ),
      }),
    ),
  }),
});

export const getBatch = defineEndpoint({
  method: 'GET',
  path: `${BASE}/:id`,
  summary: 'One batch',
  access: 'operator',
  scope: 'products:read',
  params: idParams,
  response: oneBatch,
});

const percentMessage = 'Must be a whole percentage from 1 to 99';

export const updateBatch = defineEndpoint({
  method: 'PATCH',
  path: `${BASE}/:id`,
  summary: "Correct a batch's code or date, or start or end its markdown",
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  body: z.partial(
    z.strictObject({
      code: codeField,
      expires_on: expiryField,
      /** Needed with a new code or date, and kept in the stock's history. */
      reason: noteField,
      /** Null ends it. */
      markdown_percent: z.nullable(
        z.int(percentMessage).check(z.gte(1, percentMessage), z.lte(99, percentMessage)),
      ),
    }),
  ),
  response: oneBatch,
});

const reason = textField(200, 'Say why, for the stock history');

export const countBatch = defineEndpoint({
  method: 'POST',
  path: `${BASE}/:id/count`,
  summary: 'Set how many units of a batch are in the shop, with those that unsent orders hold',
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  body: z.strictObject({
    quantity: unitsFrom(0),
    /** `quantity` and `held` together, as they were read. If that has moved since: 409 `stock_changed`. */
    quantity_was: z.optional(z.int()),
    reason,
  }),
  response: oneBatch,
});

export const writeOffBatch = defineEndpoint({
  method: 'POST',
  path: `${BASE}/:id/write-off`,
  summary: 'Take units of a batch out of the shop for good',
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  body: z.strictObject({ quantity: unitsFrom(1), reason }),
  response: oneBatch,
});
