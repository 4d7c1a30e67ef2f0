import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { fieldMessage } from '../i18n/field-message';
import { addressSchema } from './address';
import { cartUuidField } from './cart';
import { orderSchema } from './order';
import { phoneField } from './phone';
import { MAX_NOTE_LENGTH } from './vocabulary';

const INVALID_EMAIL = fieldMessage('Please enter a valid email address');

export const contactSchema = z.object({
  first_name: textField(80, fieldMessage('Please enter your first name')),
  last_name: textField(80, fieldMessage('Please enter your last name')),
  email: z.pipe(
    z.string(INVALID_EMAIL).check(z.trim(), z.toLowerCase(), z.maxLength(254, INVALID_EMAIL)),
    z
      .email({ pattern: z.regexes.html5Email, error: INVALID_EMAIL })
      .check(z.refine((email) => !email.includes('@') || /@.+\./.test(email), INVALID_EMAIL)),
  ),
  phone_number: phoneField,
});

const common = {
  cart_uuid: cartUuidField,
  customer: contactSchema,
  /** One of the numbers in the checkout's terms. Cash is 1. */
  payment_provider: z.int(fieldMessage('Please choose how to pay')),
  /** The total that the shopper was shown, in dirhams, with any fee for paying in cash. */
  expected_total: z.number().check(z.gte(0)),
  /** For the courier, or the counter. */
  note: z.optional(textField(MAX_NOTE_LENGTH)),
  /** The box with the setting `consent_wording` was ticked. Leaving it out withdraws nothing. */
  marketing_consent: z.optional(z.boolean()),
};

export const checkoutSchema = z.discriminatedUnion(
  'delivery_method',
  [
    z.object({
      ...common,
      delivery_method: z.enum(['standard', 'express']),
      address: addressSchema,
    }),
    z.object({ ...common, delivery_method: z.literal('pickup') }),
  ],
  fieldMessage('Must be standard, express or pickup'),
);

export type Contact = z.output<typeof contactSchema>;
export type Checkout = z.output<typeof checkoutSchema>;

export const placeOrder = defineEndpoint({
  method: 'POST',
  path: '/api/checkout',
  summary: 'Make the order of a cart. Sent again, it answers with the same order',
  access: 'public',
  body: checkoutSchema,
  response: z.object({
    data: orderSchema,
    /** Opens this order without signing in. */
    order_token: z.string(),
    /** The provider's page, when the order waits for payment. */
    redirect_url: z.optional(z.string()),
  }),
});
