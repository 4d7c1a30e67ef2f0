import * as z from 'zod/mini';
import { couponSchema } from '../cart-checkout/coupons';
import { MAX_CODE_LENGTH } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, textField } from '../common/fields';

const percentMessage = 'Must be from 0.01 to 100, with at most two decimals';
const dayMessage = 'Must be a day such as 2027-11-11';
const day = z.nullish(z.iso.date(dayMessage).check(z.regex(/^[1-9]/, dayMessage)));

export const newCouponSchema = z
  .strictObject({
    code: textField(MAX_CODE_LENGTH, 'The coupon needs a code'),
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
    max_uses: z.nullish(idField),
    /** The first and last days, in Dubai. */
    starts_on: day,
    ends_on: day,
    featured: z.optional(z.boolean()),
  })
  .check(
    z.refine((coupon) => !coupon.percent_off !== !coupon.amount_off, {
      path: ['percent_off'],
      error: 'Give either percent_off or amount_off',
    }),
    z.refine(({ starts_on, ends_on }) => !starts_on || !ends_on || starts_on <= ends_on, {
      path: ['ends_on'],
      error: 'Must not be before starts_on',
    }),
  );

const managedCouponSchema = z.extend(couponSchema, {
  starts_on: z.nullable(z.string()),
  max_uses: z.nullable(z.number()),
  /** Live orders that have the code, those waiting for payment included. */
  uses: z.number(),
  featured: z.boolean(),
});

export type NewCoupon = z.output<typeof newCouponSchema>;
export type ManagedCoupon = z.infer<typeof managedCouponSchema>;

export const createCoupon = defineEndpoint({
  method: 'POST',
  path: '/api/operator/coupons',
  summary: 'Create a promo code',
  access: 'operator',
  body: newCouponSchema,
  response: z.object({ data: managedCouponSchema }),
});

export const listCoupons = defineEndpoint({
  method: 'GET',
  path: '/api/operator/coupons',
  summary: 'Every promo code, with its uses',
  access: 'operator',
  response: z.object({ data: z.array(managedCouponSchema) }),
});
