import * as z from 'zod/mini';
import { lineName, orderParams } from '../cart-checkout/order';
import { MAX_ORDER_LINES, MAX_QUANTITY } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { idField } from '../common/fields';
import { oneOrder } from './orders';

const PATH = '/api/operator/orders/:reference/batches';

const choiceSchema = z.object({
  /** These three are null for the undated stock. */
  batch_id: z.nullable(z.number()),
  code: z.nullable(z.string()),
  expires_on: z.nullable(z.string()),
  /** What the line has of it now. */
  quantity: z.number(),
  /** The most that it could have. 0 for a batch that is not on sale. */
  most: z.number(),
});

export type BatchChoice = z.infer<typeof choiceSchema>;

export const getBatchChoices = defineEndpoint({
  method: 'GET',
  path: PATH,
  summary: "Where an unsent order's units are from, and where else they could be from",
  access: 'operator',
  role: 'packer',
  scope: 'orders:read',
  params: orderParams,
  response: z.object({
    data: z.array(z.object({ line_id: z.number(), choices: z.array(choiceSchema) })),
  }),
});

export const setOrderBatches = defineEndpoint({
  method: 'PUT',
  path: PATH,
  summary: "Record which batches an unsent order's units were taken from",
  access: 'operator',
  role: 'packer',
  scope: 'orders:write',
  params: orderParams,
  body: z.strictObject({
    lines: z
      .array(
        z.strictObject({
          ...lineName,
          /** They add up to the units that the line still has. A null id is the undated stock. */
          batches: z
            .array(
              z.strictObject({
                batch_id: z.nullable(idField),
                quantity: z.int().check(z.gte(0), z.lte(MAX_QUANTITY)),
              }),
            )
            .check(z.maxLength(500)),
        }),
      )
      .check(z.maxLength(MAX_ORDER_LINES)),
  }),
  response: oneOrder,
});
