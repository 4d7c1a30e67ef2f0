import * as z from 'zod/mini';
import { paymentMethodSchema } from '../cart-checkout/payment-method';
import { defineEndpoint } from '../common/endpoint';

const managedMethodSchema = z.extend(paymentMethodSchema, {
  /** The provider's name in URLs. */
  slug: z.string(),
  /** False until its keys are set. */
  is_offered: z.boolean(),
});

export type ManagedPaymentMethod = z.infer<typeof managedMethodSchema>;

export const listPaymentMethods = defineEndpoint({
  method: 'GET',
  path: '/api/operator/payment-methods',
  summary: 'Every payment provider that the shop can use, with its logo',
  access: 'operator',
  response: z.object({ data: z.array(managedMethodSchema) }),
});

export const setPaymentLogo = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/payment-methods/:slug',
  summary: "Set a payment provider's logo to an uploaded picture, or remove it with null",
  access: 'operator',
  params: z.object({ slug: z.string() }),
  body: z.object({
    logo_url: z.nullable(
      z.string().check(z.regex(/^\/media\/[\w-]+\.\w+$/, 'Upload the picture to the shop first')),
    ),
  }),
  response: z.object({ data: managedMethodSchema }),
});
