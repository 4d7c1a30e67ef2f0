// Free of zod: every product page loads this.
import { SUBSCRIPTION_INTERVALS } from '@afiya/contracts/cart-checkout/intervals';
import { t } from '@afiya/shared-ui';

export type Interval = (typeof SUBSCRIPTION_INTERVALS)[number];

export interface Line {
  product_variant_id: number;
  quantity: number;
}

/** What a shopper means to subscribe to. It lives in the checkout's address. */
export interface Plan {
  items: Line[];
  interval_months: Interval;
}

export const everyLabel = (months: number): string =>
  t('{months, plural, one {Every month} other {Every # months}}', { months });

export const intervalOf = (text: unknown): Interval =>
  SUBSCRIPTION_INTERVALS.find((months) => months === Number(text)) ?? 1;

export function planPath({ items, interval_months }: Plan): string {
  const lines = items.map((line) => `${line.product_variant_id}x${line.quantity}`);
  return `/subscription/checkout?items=${lines.join('-')}&every=${interval_months}`;
}
