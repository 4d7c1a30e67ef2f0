import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { quotedEmirate } from './address';
import { cartUuidField } from './cart';
import { paymentMethodSchema } from './payment-method';
import { DELIVERY_METHODS } from './vocabulary';

const paymentOptionSchema = z.object({
  provider: z.number(),
  /** Why it cannot be used for this order, or null if it can. */
  refusal: z.nullable(z.string()),
  /** The four payments of a Pay in 4 provider. Empty for the others. */
  instalments: z.array(moneySchema),
  method: z.optional(paymentMethodSchema),
  /** The cart's last order was to be paid this way. */
  was_tried: z.optional(z.boolean()),
  /** What paying this way adds to the order's total, and the VAT inside that. */
  fee: z.optional(z.object({ total: moneySchema, vat: moneySchema })),
});

export type PaymentOption = z.infer<typeof paymentOptionSchema>;

export const getPaymentOptions = defineEndpoint({
  method: 'POST',
  path: '/api/checkout/payment-options',
  summary: 'The ways to pay for a cart. Given contact details, providers are asked about the buyer',
  access: 'public',
  body: z.object({
    cart_uuid: cartUuidField,
    delivery_method: z.enum(DELIVERY_METHODS),
    ...quotedEmirate,
    buyer: z.optional(z.object({ email: textField(254), phone_number: textField(60) })),
  }),
  response: z.object({ data: z.array(paymentOptionSchema) }),
});
