import * as z from 'zod/mini';
import { couponSchema } from '../cart-checkout/coupons';
import { MAX_CODE_LENGTH } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, MAX_ID, textField } from '../common/fields';
import { openEnum } from '../common/open-enum';
import { dayField } from './fields';

const percentMessage = 'Must be from 0.01 to 100, with at most two decimals';
const usesMessage = 'Must be a whole number, 1 or more';

const terms = {
  percent_off: z.nullish(
    z
      .number(percentMessage)
      .check(
        z.gt(0, percentMessage),
        z.lte(100, percentMessage),
        z.multipleOf(0.01, percentMessage),
      ),
  ),
  amount_off: z.nullish(dirhamsField.check(z.gt(0, 'Must be more than 0'))),
  min_total: z.nullish(dirhamsField),
  max_uses: z.nullish(z.int(usesMessage).check(z.gte(1, usesMessage), z.lte(MAX_ID))),
  /** The first and last days, in Dubai. */
  starts_on: z.nullish(dayField),
  ends_on: z.nullish(dayField),
  featured: z.optional(z.boolean()),
  /** No cart can use a paused code. */
  paused: z.optional(z.boolean()),
};

const termsSchema = z.strictObject(terms);

export type CouponTerms = z.output<typeof termsSchema>;

const agreeing = [
  z.refine<CouponTerms>((coupon) => !coupon.percent_off !== !coupon.amount_off, {
    path: ['percent_off'],
    error: 'Give either a percentage or an amount to take off',
  }),
  z.refine<CouponTerms>(
    ({ starts_on, ends_on }) => !starts_on || !ends_on || starts_on <= ends_on,
    {
      path: ['ends_on'],
      error: 'The last day cannot come before the first',
    },
  ),
];

const code = textField(MAX_CODE_LENGTH, 'The coupon needs a code');

export const newCouponSchema = z.strictObject({ code, ...terms }).check(...agreeing);

const managedCouponSchema = z.extend(couponSchema, {
  starts_on: z.nullable(z.string()),
  max_uses: z.nullable(z.number()),
  /** Live orders that have the code, those waiting for payment included. */
  uses: z.number(),
  featured: z.boolean(),
  state: openEnum(['active', 'paused', 'not_started', 'expired', 'used_up']),
});

export type NewCoupon = z.output<typeof newCouponSchema>;
export type ManagedCoupon = z.infer<typeof managedCouponSchema>;

export const createCoupon = defineEndpoint({
  method: 'POST',
  path: '/api/operator/coupons',
  summary: 'Create a promo code',
  access: 'operator',
  scope: 'coupons:write',
  body: newCouponSchema,
  response: z.object({ data: managedCouponSchema }),
});

export const listCoupons = defineEndpoint({
  method: 'GET',
  path: '/api/operator/coupons',
  summary: 'Every promo code, with its uses',
  access: 'operator',
  scope: 'coupons:read',
  response: z.object({ data: z.array(managedCouponSchema) }),
});

export const updateCoupon = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/coupons/:code',
  summary: "Replace a promo code's terms. Its uses stay",
  access: 'operator',
  scope: 'coupons:write',
  params: z.object({ code }),
  body: termsSchema.check(...agreeing),
  response: z.object({ data: managedCouponSchema }),
});

export const deleteCoupon = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/coupons/:code',
  summary: 'Delete a promo code that no order has',
  access: 'operator',
  scope: 'coupons:write',
  params: z.object({ code }),
  response: z.object({}),
});
