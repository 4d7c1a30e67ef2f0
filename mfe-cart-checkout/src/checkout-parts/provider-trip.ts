import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { Host } from '@afiya/platform';

/** By the `payment` parameter with which the API sends a shopper back from a provider. */
export const RETURNS = new Map([
  ['declined', 'Your payment was declined'],
  ['cancelled', 'You cancelled the payment'],
  ['expired', 'The payment was not completed in time'],
]);

/** The sandbox's pages open under whatever name the shop was opened by, which has its cookies. */
export function nearby(host: Host, url: string): string {
  const { origin, pathname, search } = new URL(url);
  return origin === host.store.read(settingsSlice).public_url ? pathname + search : url;
}
