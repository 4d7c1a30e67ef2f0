import * as z from 'zod/mini';
import { couponSchema } from '../cart-checkout/coupons';
import { MAX_CODE_LENGTH } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, MAX_ID, textField } from '../common/fields';
import { openEnum } from '../common/open-enum';
import { MAX_BATCH_NAME, MAX_BATCH_SIZE } from './coupon-limits';
import { atMost, dayField, slugsField } from './fields';
import { MAX_PROMOTED_PRODUCTS } from './promotion-limits';
import { chosenProductSchema } from './taxonomy';

const percentMessage = 'Must be from 0.01 to 100, with at most two decimals';
const usesMessage = 'Must be a whole number, 1 or more';

const sizeMessage = 'Must be a whole number from 1 to 10,000';

const usesField = z.nullish(z.int(usesMessage).check(z.gte(1, usesMessage), z.lte(MAX_ID)));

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
  max_uses: usesField,
  /** The first and last days, in Dubai. */
  starts_on: z.nullish(dayField),
  ends_on: z.nullish(dayField),
  featured: z.optional(z.boolean()),
  /** No cart can use a paused code. */
  paused: z.optional(z.boolean()),
  /** A customer is known by account, mailbox or phone. An edit keeps this and those below, if left out. */
  max_uses_per_customer: usesField,
  first_order_only: z.optional(z.boolean()),
  /** Takes nothing off an item that a markdown or a promotion has reduced. */
  excludes_reduced: z.optional(z.boolean()),
  /** Waives the fee of standard or express delivery, and not the fee for paying in cash. */
  free_delivery: z.optional(z.boolean()),
  /** A product in any of these three is covered. With all three empty, every product is. */
  brands: slugsField,
  categories: slugsField,
  product_ids: z.optional(z.array(idField).check(atMost(MAX_PROMOTED_PRODUCTS))),
};

const termsSchema = z.strictObject(terms);

export type CouponTerms = z.output<typeof termsSchema>;

const agreeing = [
  z.refine<CouponTerms>(({ percent_off, amount_off }) => !percent_off || !amount_off, {
    path: ['percent_off'],
    error: 'Give either a percentage or an amount to take off',
  }),
  z.refine<CouponTerms>((given) => given.percent_off || given.amount_off || given.free_delivery, {
    path: ['percent_off'],
    error: 'Give a percentage or an amount to take off, or free delivery',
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

export const newCouponSchema = z
  .strictObject({
    code,
    ...terms,
    /** Makes this many single-use codes that share the terms. `code` is then only their name. */
    batch_size: z.optional(
      z.int(sizeMessage).check(z.gte(1, sizeMessage), z.lte(MAX_BATCH_SIZE, sizeMessage)),
    ),
  })
  .check(
    ...agreeing,
    z.refine(
      (given) =>
        !given.batch_size ||
        (/^[a-z\d][a-z\d-]*$/i.test(given.code) && given.code.length <= MAX_BATCH_NAME),
      {
        path: ['code'],
        error: `A batch's name has up to ${MAX_BATCH_NAME} Latin letters, digits and hyphens, and does not start with a hyphen`,
      },
    ),
  );

const managedCouponSchema = z.extend(couponSchema, {
  starts_on: z.nullable(z.string()),
  max_uses: z.nullable(z.number()),
  /** Live orders that have the code, those waiting for payment included. */
  uses: z.number(),
  featured: z.boolean(),
  /** Why an import brought it in paused. */
  paused_because: z.optional(z.string()),
  state: openEnum(['active', 'paused', 'not_started', 'expired', 'used_up']),
  max_uses_per_customer: z.optional(z.nullable(z.number())),
  first_order_only: z.optional(z.boolean()),
  excludes_reduced: z.optional(z.boolean()),
  brands: z.optional(z.array(z.string())),
  categories: z.optional(z.array(z.string())),
  product_ids: z.optional(z.array(z.number())),
  products: z.optional(z.array(chosenProductSchema)),
  /** Present unless it covers every product. Empty once all that it named has been deleted. */
  covers: z.optional(z.array(z.string())),
  /** Present on a batch of single-use codes. */
  batch_size: z.optional(z.number()),
});

export type NewCoupon = z.output<typeof newCouponSchema>;
export type ManagedCoupon = z.infer<typeof managedCouponSchema>;

export const createCoupon = defineEndpoint({
  method: 'POST',
  path: '/api/operator/coupons',
  summary: 'Create a promo code, or a batch of single-use codes',
  access: 'operator',
  scope: 'coupons:write',
  body: newCouponSchema,
  response: z.object({ data: managedCouponSchema }),
});

export const listCoupons = defineEndpoint({
  method: 'GET',
  path: '/api/operator/coupons',
  summary: 'Every promo code, with its uses. A batch is one entry',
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

export const checkCoupon = defineEndpoint({
  method: 'POST',
  path: '/api/operator/coupons/check',
  summary: 'What is worth knowing of these terms before they are saved. It changes nothing',
  access: 'operator',
  scope: 'coupons:read',
  isQuery: true,
  body: termsSchema.check(...agreeing),
  response: z.object({ data: z.object({ remarks: z.array(z.string()) }) }),
});

export const exportBatch = {
  method: 'GET',
  path: '/api/operator/coupons/:code/export',
  summary: "A batch's single-use codes as CSV, each with its link and whether it is used",
  access: 'operator',
  scope: 'coupons:read',
  params: z.object({ code }),
  produces: 'text/csv; charset=utf-8',
} as const;
