import * as z from 'zod/mini';
import { addressSchema, quotedEmirate } from '../cart-checkout/address';
import { itemSchema } from '../cart-checkout/cart';
import { contactSchema } from '../cart-checkout/checkout';
import {
  DELIVERY_METHODS,
  MAX_CART_LINES,
  MAX_CODE_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_QUANTITY,
} from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { percentField } from './corrections';
import { oneOrder } from './orders';

const terms = {
  items: z
    .array(
      z.strictObject({
        variant_id: idField,
        quantity: z.int().check(z.gte(1), z.lte(MAX_QUANTITY)),
      }),
    )
    .check(z.minLength(1, 'Add at least one item'), z.maxLength(MAX_CART_LINES)),
  /** At most one of these three. */
  percent_off: z.optional(percentField),
  amount_off: z.optional(dirhamsField),
  coupon_code: z.optional(textField(MAX_CODE_LENGTH)),
  delivery_method: z.enum(DELIVERY_METHODS),
  payment: z.enum(['cash', 'link']),
};

const quoteRequest = z.strictObject({ ...terms, ...quotedEmirate });

export type StaffOrderTerms = z.output<typeof quoteRequest>;

const quoteSchema = z.object({
  items: z.array(itemSchema),
  subtotal: moneySchema,
  discount: moneySchema,
  /** Includes `cash_fee`. */
  delivery_fee: moneySchema,
  cash_fee: moneySchema,
  total: moneySchema,
  vat: moneySchema,
});

export const quoteStaffOrder = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/quote',
  summary: 'What an order taken by staff would cost. It changes nothing',
  access: 'operator',
  isQuery: true,
  body: quoteRequest,
  response: z.object({ data: quoteSchema }),
});

export const createStaffOrder = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders',
  summary: 'Take an order for a customer, to be paid in cash or through a link',
  access: 'operator',
  body: z.strictObject({
    ...terms,
    /** A customer with no e-mail address gets no e-mail. */
    customer: z.extend(contactSchema, { email: z.optional(contactSchema.shape.email) }),
    address: z.optional(addressSchema),
    note: z.optional(textField(MAX_NOTE_LENGTH)),
    language: z.optional(z.enum(['en', 'ar'])),
    expected_total: dirhamsField,
  }),
  response: oneOrder,
});
