import * as z from 'zod/mini';
import { emailAddress, filled, webAddress } from '../check-request';

const text = z.string().check(z.minLength(1));
const money = z.object({
  amount: z.number().check(z.gte(0), z.multipleOf(0.01)),
  currency: z.literal('AED'),
});
const mobile = z.string().check(z.regex(/^(\+?971|0)?5\d{8}$/));
const name = { first_name: text, last_name: text };

export const eligibilitySchema = z.object({ order: money, customer: z.object({ phone: mobile }) });

export const checkoutSchema = z.object({
  total_amount: money,
  shipping_amount: money,
  tax_amount: money,
  discount: z.optional(z.object({ name: text, amount: money })),
  order_reference_id: text,
  payment_type: text,
  instalments: z.int(),
  description: filled(256),
  country_code: z.literal('AE'),
  items: z
    .array(
      z.object({
        reference_id: text,
        type: text,
        name: filled(255),
        sku: filled(128),
        quantity: z.number().check(z.gte(1)),
        unit_price: z.optional(money),
        total_amount: money,
      }),
    )
    .check(z.minLength(1)),
  consumer: z.object({ ...name, phone_number: mobile, email: z.optional(emailAddress) }),
  shipping_address: z.object({
    ...name,
    line1: text,
    city: text,
    country_code: z.literal('AE'),
    phone_number: z.optional(mobile),
  }),
  merchant_url: z.object({ success: webAddress, failure: webAddress, cancel: webAddress }),
  locale: z.optional(z.enum(['en_US', 'ar_SA'])),
  platform: z.optional(text),
  is_mobile: z.optional(z.boolean()),
});

export const cancelSchema = z.object({ total_amount: money });

export const captureSchema = z.object({
  order_id: z.uuid(),
  total_amount: money,
  shipping_info: z.object({
    shipped_at: z.iso.datetime({ offset: true }),
    shipping_company: filled(100),
  }),
});

export const refundSchema = z.object({
  total_amount: money,
  comment: text,
  merchant_refund_id: z.optional(text),
});

const CODES: Record<string, string> = {
  'consumer.phone_number': 'consumer_invalid_phone_number',
  'consumer.email': 'consumer_invalid_email',
  'customer.phone': 'invalid_phone_number',
  'shipping_address.phone_number': 'shipping_address_invalid_phone_number',
  'shipping_address.country_code': 'not_supported_delivery_country',
  country_code: 'not_supported_country_currency',
};

export const errorCodeOf = (path: string): string | undefined =>
  path.endsWith('.currency') ? 'not_supported_country_currency' : CODES[path];
