import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { dayField, idParams } from './fields';

const BASE = '/api/operator/gifts';

const termsSchema = z
  .strictObject({
    /** One unit of it is given. */
    variant_id: idField,
    /** Compared with the goods after discounts. */
    min_total: dirhamsField.check(z.gt(0, 'Must be more than 0')),
    /** The first and last days, in Dubai. */
    starts_on: z.nullish(dayField),
    ends_on: z.nullish(dayField),
    paused: z.optional(z.boolean()),
  })
  .check(
    z.refine(({ starts_on, ends_on }) => !starts_on || !ends_on || starts_on <= ends_on, {
      path: ['ends_on'],
      error: 'The last day cannot come before the first',
    }),
  );

const giftSchema = z.object({
  id: z.number(),
  variant_id: z.number(),
  name: z.string(),
  image_url: z.nullable(z.string()),
  /** Null when there is no limit. */
  stock: z.nullable(z.number()),
  min_total: moneySchema,
  starts_on: z.nullable(z.string()),
  ends_on: z.nullable(z.string()),
  /** It is `unavailable` while its product is a draft. */
  state: openEnum(['active', 'paused', 'not_started', 'expired', 'sold_out', 'unavailable']),
});

export type GiftTerms = z.output<typeof termsSchema>;
export type ManagedGift = z.infer<typeof giftSchema>;

const reading = { access: 'operator', scope: 'coupons:read' } as const;
const writing = { access: 'operator', scope: 'coupons:write' } as const;

export const listGifts = defineEndpoint({
  ...reading,
  method: 'GET',
  path: BASE,
  summary: 'Every free gift, from the lowest total up',
  response: z.object({ data: z.array(giftSchema) }),
});

export const createGift = defineEndpoint({
  ...writing,
  method: 'POST',
  path: BASE,
  summary: 'Give a variant free to carts that reach a total',
  body: termsSchema,
  response: z.object({ data: giftSchema }),
});

export const checkGift = defineEndpoint({
  ...reading,
  method: 'POST',
  path: `${BASE}/check`,
  summary:
    'What is worth knowing of these terms before they are saved. `id` names the gift that they replace',
  isQuery: true,
  body: z.object({ terms: termsSchema, id: z.optional(idField) }),
  response: z.object({ data: z.object({ remarks: z.array(z.string()) }) }),
});

export const updateGift = defineEndpoint({
  ...writing,
  method: 'PUT',
  path: `${BASE}/:id`,
  summary: "Replace a free gift's terms",
  params: idParams,
  body: termsSchema,
  response: z.object({ data: giftSchema }),
});

export const deleteGift = defineEndpoint({
  ...writing,
  method: 'DELETE',
  path: `${BASE}/:id`,
  summary: 'Delete a free gift. Orders that have it keep it',
  params: idParams,
  response: z.object({}),
});
