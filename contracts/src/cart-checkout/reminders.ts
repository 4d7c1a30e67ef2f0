import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { cartUuidField } from './cart';
import { contactSchema } from './checkout';

export const noteCheckout = defineEndpoint({
  method: 'PUT',
  path: '/api/checkout/contact',
  summary: 'Say who is checking out, for a reminder. Nothing is kept without consent',
  access: 'public',
  body: z.object({
    cart_uuid: cartUuidField,
    email: contactSchema.shape.email,
    marketing_consent: z.boolean(),
  }),
  response: z.object({}),
});

export const restoreCart = defineEndpoint({
  method: 'POST',
  path: '/api/cart/restore',
  summary: "Put a reminder's items in this cart, or in a new one. A repeat adds nothing",
  access: 'public',
  body: z.object({ token: textField(200), cart_uuid: z.optional(cartUuidField) }),
  response: z.object({ cart_uuid: z.string() }),
});
