import type Stripe from 'stripe';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { ProviderFault } from '../payment-provider';

/** Stripe's shortest is 30 minutes; one more allows for clocks that differ. */
const SESSION_SECONDS = 31 * 60;

export const sessionExpiry = (): number => Math.floor(Date.now() / 1000) + SESSION_SECONDS;

/** Given none, Stripe follows the browser, which suits the many languages of the English shop's buyers. */
export const pageLocale = (locale: Locale): 'ar' | undefined =>
  locale === 'ar' ? locale : undefined;

export function asFault(error: Stripe.errors.StripeError): never {
  // Stripe's own message can quote what was sent.
  const detail = [error.type, error.statusCode, error.param].filter(Boolean).join(' ');
  // A refused key is quoted in part.
  const said = error.statusCode === 401 ? undefined : error.message;
  const codes = error.code ? [error.code] : [];
  const { rawType: type, code, decline_code, param } = error;
  const body = JSON.stringify({ error: { type, code, decline_code, param, message: said } });
  throw new ProviderFault(`Stripe: ${detail}`, error.statusCode, {
    codes,
    said,
    body: error.statusCode ? body : undefined,
  });
}

/** Takes an answer with this status as expected, and any other error as a fault. */
export function allow(status: number): (error: Stripe.errors.StripeError) => null {
  return (error) => (error.statusCode === status ? null : asFault(error));
}
