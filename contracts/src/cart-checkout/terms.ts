import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { moneySchema } from '../common/money';
import { paymentMethodSchema } from './payment-method';

const termsSchema = z.object({
  /** The ways to pay that this shop offers, each with the order totals that it takes. */
  providers: z.array(
    z.object({
      provider: z.number(),
      min_total: moneySchema,
      max_total: z.nullable(moneySchema),
      method: z.optional(paymentMethodSchema),
    }),
  ),
  /** In checkout's words, for an order placed now. Express is null outside its hours, and another is empty if not offered. */
  promises: z.object({ standard: z.string(), express: z.nullable(z.string()), pickup: z.string() }),
});

export type CheckoutTerms = z.infer<typeof termsSchema>;

export const getCheckoutTerms = defineEndpoint({
  method: 'GET',
  path: '/api/checkout/terms',
  summary: 'The ways to pay and the promised days, for a shopper who has no cart yet',
  access: 'public',
  response: z.object({ data: termsSchema }),
});
