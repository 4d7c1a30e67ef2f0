import * as z from 'zod/mini';
import { MINUTE } from '../../../core/dubai-time';
import { sum } from '../../../core/money/allocation';
import { checkRequest, emailAddress, filled, webAddress } from '../check-request';
import { Rejection, type Entry } from '../payment-ledger';

type Fields = Record<string, string | undefined>;

const whole = z.pipe(z.string().check(z.regex(/^\d+$/)), z.transform(Number));

const sessionSchema = z.object({
  mode: z.enum(['payment', 'setup']),
  success_url: webAddress,
  cancel_url: z.optional(webAddress),
  client_reference_id: z.optional(filled(200)),
  customer_email: z.optional(emailAddress),
  expires_at: z.optional(whole),
  locale: z.optional(z.enum(['auto', 'en', 'ar'])),
  // Gone from this version of the API.
  'payment_method_types[0]': z.optional(z.never()),
});

const lineSchema = z.object({
  quantity: whole.check(z.refine((quantity) => quantity >= 1)),
  unit_amount: whole,
  currency: z.literal('aed'),
  name: filled(5000),
});

export function checkAmount(amount: number): void {
  if (!(Number.isInteger(amount) && amount >= 200))
    throw new Rejection(400, 'The amount must be at least AED 2.00', 'amount_too_small');
  if (amount > 99_999_999)
    throw new Rejection(400, 'The amount must be at most AED 999,999.99', 'amount_too_large');
}

function totalOfLines(body: Fields): number {
  const lines = new Set(Object.keys(body).flatMap((key) => /^line_items\[\d+\]/.exec(key) ?? []));
  if (lines.size > 100) throw new Rejection(400, 'There can be at most 100 line_items');
  return sum(
    [...lines].map((line) => {
      const { quantity, unit_amount } = checkRequest(lineSchema, {
        quantity: body[`${line}[quantity]`],
        unit_amount: body[`${line}[price_data][unit_amount]`],
        currency: body[`${line}[price_data][currency]`],
        name: body[`${line}[price_data][product_data][name]`],
      });
      return quantity * unit_amount;
    }),
  );
}

/** The Checkout Session that a form asks for. */
export function readSession(body: Fields): Pick<
  Entry,
  'amount' | 'currency' | 'reference' | 'urls' | 'saves' | 'locale'
> & {
  lifetime: number;
} {
  const session = checkRequest(sessionSchema, body, (path) =>
    path === 'customer_email' ? 'email_invalid' : undefined,
  );
  const { success_url: success, cancel_url: cancel = success, expires_at } = session;
  const isSetup = session.mode === 'setup';
  const keepsCard = body['payment_intent_data[setup_future_usage]'] === 'off_session';
  if ((isSetup || keepsCard) && body.customer_creation !== 'always')
    throw new Rejection(400, 'A card is saved to a customer');
  if (isSetup && !body.currency) throw new Rejection(400, 'currency is required in setup mode');
  const amount = totalOfLines(body);
  if (!isSetup) checkAmount(amount);
  const lifetime = expires_at === undefined ? 24 * 60 * MINUTE : expires_at * 1000 - Date.now();
  if (lifetime < 30 * MINUTE || lifetime > 24 * 60 * MINUTE)
    throw new Rejection(400, 'expires_at must be from 30 minutes to 24 hours away');
  return {
    amount,
    currency: 'aed',
    reference: session.client_reference_id ?? '',
    urls: { success, cancel, failure: cancel },
    locale: session.locale === 'ar' ? 'ar' : 'en',
    saves: isSetup ? 'setup' : keepsCard ? 'payment' : undefined,
    lifetime,
  };
}
