import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { fieldMessage } from '../i18n/field-message';
import { quotedEmirate } from './address';
import { cartSchema, cartUuidField } from './cart';
import { MAX_CODE_LENGTH } from './vocabulary';

export const couponSchema = z.object({
  code: z.string(),
  /** Shoppers are sent 0 for a code that only waives delivery. */
  percent_off: z.nullable(z.number()),
  amount_off: z.nullable(moneySchema),
  min_total: z.nullable(moneySchema),
  /** The last day, in Dubai, as `YYYY-MM-DD`. */
  ends_on: z.nullable(z.string()),
  free_delivery: z.optional(z.boolean()),
  /** Who and what it is for, in a few words. */
  conditions: z.optional(z.string()),
});

export type Coupon = z.infer<typeof couponSchema>;

export const getFeaturedCoupons = defineEndpoint({
  method: 'GET',
  path: '/api/coupon',
  summary: 'The featured codes that work today',
  access: 'public',
  response: z.object({ data: z.array(couponSchema) }),
});

export const getCouponTerms = defineEndpoint({
  method: 'POST',
  path: '/api/coupon/terms',
  summary: 'What a code asks of a cart, or why no cart can use it now',
  access: 'public',
  body: z.object({ code: textField(MAX_CODE_LENGTH, fieldMessage('Please enter a code')) }),
  response: z.pick(couponSchema, { min_total: true }),
});

export const applyCoupon = defineEndpoint({
  method: 'POST',
  path: '/api/coupon/apply',
  summary: 'Put a code on a cart, in place of any other',
  access: 'public',
  body: z.object({
    cart_uuid: z.nullish(cartUuidField),
    coupon_code: z.nullish(z.string()),
    ...quotedEmirate,
  }),
  response: cartSchema,
});

export const removeCoupon = defineEndpoint({
  method: 'POST',
  path: '/api/coupon/remove',
  summary: 'Take the code off a cart',
  access: 'public',
  body: z.object({ cart_uuid: cartUuidField, ...quotedEmirate }),
  response: cartSchema,
});
