import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';

/**
 * Messages by the `payment` query parameter, which the API sets when a shopper returns from a
 * provider.
 */
export const RETURN_MESSAGES = new Map([
  ['declined', t('Your payment was declined')],
  ['cancelled', t('You cancelled the payment')],
  ['expired', t('The payment was not completed in time')],
]);

/** In the provider's own words, where it has any for that outcome. */
export function returnNotice(outcome: string, options: PaymentOption[]): string | undefined {
  const ours = RETURN_MESSAGES.get(outcome);
  if (!ours) return undefined;
  const theirs = options.find(({ was_tried }) => was_tried)?.method?.returns?.[outcome];
  return theirs
    ? `${theirs} ${t('You have not been charged.')}`
    : t('{outcome}, and you have not been charged. Try again, or choose another way to pay.', {
        outcome: ours,
      });
}

/**
 * Makes a URL on the shop's own origin relative. A sandbox page then opens under the host name that
 * the shopper used, which has their cookies.
 */
export function relativeIfOwn(host: Host, url: string): string {
  const { origin, pathname, search } = new URL(url);
  return origin === host.store.read(settingsSlice).public_url ? pathname + search : url;
}
