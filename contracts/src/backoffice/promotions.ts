import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { atMost, idParams, slugsField } from './fields';
import {
  MAX_FIXED_PRICES,
  MAX_PROMOTED_PRODUCTS,
  MAX_PROMOTION_NAME,
  PROMOTION_STATES,
} from './promotion-limits';

const BASE = '/api/operator/promotions';

const percentMessage = 'Must be more than 0 and less than 100, with at most two decimals';
const instantMessage = 'Must be a time with its offset, such as 2027-11-11T00:00:00+04:00';

const instantField = z.iso
  .datetime({ offset: true, error: instantMessage })
  .check(z.regex(/^2/, 'Must be in a year from 2000 to 2999'));

/** It takes one of `percent_off`, `buy_one_get_one` and `prices`. */
const termsSchema = z.strictObject({
  /** Off the regular price. */
  percent_off: z.nullish(
    z
      .number(percentMessage)
      .check(
        z.gt(0, percentMessage),
        z.lt(100, percentMessage),
        z.multipleOf(0.01, percentMessage),
      ),
  ),
  buy_one_get_one: z.optional(z.boolean()),
  prices: z.optional(
    z
      .array(
        z.strictObject({
          variant_id: idField,
          price: dirhamsField.check(z.gt(0, 'Must be more than 0')),
        }),
      )
      .check(atMost(MAX_FIXED_PRICES)),
  ),
  /** A product in any of these four is covered. With all four left out, the whole shop is. */
  brands: slugsField,
  categories: slugsField,
  tags: slugsField,
  product_ids: z.optional(z.array(idField).check(atMost(MAX_PROMOTED_PRODUCTS))),
  /** Its first instant, and the first without it. Only an imported sale can have no end. */
  starts_at: instantField,
  ends_at: z.nullable(instantField),
});

const inputSchema = z.extend(termsSchema, {
  /** For staff and reports. Shoppers do not see it. */
  name: textField(MAX_PROMOTION_NAME, 'Give the promotion a name'),
});

const promotionSchema = z.object({
  id: z.number(),
  name: z.string(),
  state: openEnum(PROMOTION_STATES),
  /** Such as "20% off Nahaar, Vitamins and 3 products". */
  summary: z.string(),
  percent_off: z.nullable(z.number()),
  buy_one_get_one: z.boolean(),
  /** How many variants have a fixed price. */
  price_count: z.number(),
  whole_shop: z.boolean(),
  brands: z.array(z.string()),
  categories: z.array(z.string()),
  tags: z.array(z.string()),
  product_ids: z.array(z.number()),
  starts_at: z.string(),
  ends_at: z.nullable(z.string()),
  is_imported: z.boolean(),
  version: z.number(),
});

const detailSchema = z.extend(promotionSchema, {
  products: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      image_url: z.nullable(z.string()),
      is_live: z.boolean(),
    }),
  ),
  /** The first 200. An import can make more, and a change that leaves `prices` out keeps them all. */
  prices: z.array(
    z.object({
      variant_id: z.number(),
      name: z.string(),
      price: moneySchema,
      regular_price: moneySchema,
    }),
  ),
});

const outlookSchema = z.object({
  /** The live products that it covers today. */
  products: z.number(),
  /** What it does to one of them. */
  example: z.nullable(z.string()),
  /** How it meets markdowns, codes and other promotions. None of these prevents saving. */
  remarks: z.array(z.string()),
});

export type PromotionTerms = z.output<typeof termsSchema>;
export type Promotion = z.infer<typeof promotionSchema>;
export type PromotionDetail = z.infer<typeof detailSchema>;
export type PromotionOutlook = z.infer<typeof outlookSchema>;

const reading = { access: 'operator', scope: 'products:read' } as const;
const writing = { access: 'operator', scope: 'products:write' } as const;
const oneAnswer = z.object({ data: detailSchema });

export const listPromotions = defineEndpoint({
  ...reading,
  method: 'GET',
  path: BASE,
  summary:
    'Promotions: running, then scheduled, then ended. With `from` and `until`, those that run between them, by their start',
  query: z.object({
    ...pagingQuery,
    q: z.optional(textField(200)),
    state: z.optional(z.enum(PROMOTION_STATES)),
    from: z.optional(instantField),
    until: z.optional(instantField),
  }),
  /** `now` is by the shop's clock. */
  response: z.object({ data: z.array(promotionSchema), meta: pageMetaSchema, now: z.string() }),
});

export const getPromotion = defineEndpoint({
  ...reading,
  method: 'GET',
  path: `${BASE}/:id`,
  summary: 'One promotion, with its products and fixed prices',
  params: idParams,
  response: oneAnswer,
});

export const createPromotion = defineEndpoint({
  ...writing,
  method: 'POST',
  path: BASE,
  summary: 'Schedule a promotion',
  body: inputSchema,
  response: oneAnswer,
});

export const checkPromotion = defineEndpoint({
  ...writing,
  method: 'POST',
  path: `${BASE}/check`,
  summary:
    'What these terms would do, or why they would be refused. `id` names the one they replace',
  isQuery: true,
  body: z.extend(termsSchema, { id: z.optional(idField) }),
  response: z.object({ data: outlookSchema }),
});

export const updatePromotion = defineEndpoint({
  ...writing,
  method: 'PUT',
  path: `${BASE}/:id`,
  summary: "Replace a promotion's terms. With `version`, a change by somebody else is a 409",
  params: idParams,
  body: z.extend(inputSchema, { version: z.optional(z.int()) }),
  response: oneAnswer,
});

export const endPromotion = defineEndpoint({
  ...writing,
  method: 'POST',
  path: `${BASE}/:id/end`,
  summary: 'End a running promotion now',
  params: idParams,
  response: oneAnswer,
});

export const deletePromotion = defineEndpoint({
  ...writing,
  method: 'DELETE',
  path: `${BASE}/:id`,
  summary: 'Delete a promotion that has not started',
  params: idParams,
  response: z.object({}),
});

export const listTags = defineEndpoint({
  ...reading,
  method: 'GET',
  path: '/api/operator/tags',
  summary: 'The 500 commonest tags and dietary labels of live products',
  response: z.object({ data: z.array(z.object({ slug: z.string(), name: z.string() })) }),
});
