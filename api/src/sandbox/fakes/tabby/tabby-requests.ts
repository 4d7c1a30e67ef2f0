import * as z from 'zod/mini';
import { emailAddress, filled, webAddress } from '../check-request';

const text = filled(255);
const anyText = z.string().check(z.maxLength(255));
const amount = z.string().check(z.regex(/^\d+(\.\d{1,2})?$/));
const positive = amount.check(z.refine((value) => Number(value) > 0));
const contact = { email: emailAddress, phone: z.string().check(z.regex(/^(\+?971|0)?5\d{8}$/)) };
const parties = {
  buyer: z.object({ ...contact, name: text }),
  shipping_address: z.object({ city: text, address: text, zip: anyText }),
};
const price = { amount: positive, currency: z.literal('AED') };
const session = { lang: z.enum(['en', 'ar']), merchant_code: text };

export const scoringSchema = z.object({
  ...session,
  payment: z.object({ ...price, buyer: z.object(contact) }),
});

export const checkoutSchema = z.object({
  ...session,
  merchant_urls: z.object({ success: webAddress, cancel: webAddress, failure: webAddress }),
  payment: z.looseObject({
    ...price,
    ...parties,
    order: z.object({
      reference_id: text,
      tax_amount: z.optional(amount),
      shipping_amount: z.optional(amount),
      discount_amount: z.optional(amount),
      items: z
        .array(
          z.looseObject({
            title: text,
            category: text,
            brand: z.optional(anyText),
            quantity: z.int().check(z.gte(1)),
            unit_price: amount,
          }),
        )
        .check(z.minLength(1)),
    }),
    buyer_history: z.object({
      registered_since: z.iso.datetime(),
      loyalty_level: z.number().check(z.gte(0)),
    }),
    order_history: z
      .array(
        z.object({
          ...parties,
          amount,
          purchased_at: z.iso.datetime(),
          status: z.enum(['new', 'processing', 'complete', 'refunded', 'canceled', 'unknown']),
          payment_method: z.optional(z.enum(['card', 'cod'])),
        }),
      )
      .check(z.maxLength(10)),
  }),
});

export const movementSchema = z.object({
  amount: positive,
  reference_id: text,
  reason: z.optional(anyText),
});

/** Tabby also wants a public HTTPS address, which a sandbox does not have. */
export const webhookSchema = z.object({
  url: webAddress,
  header: z.object({ title: text, value: text }),
});
