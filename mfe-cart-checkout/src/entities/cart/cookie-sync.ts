import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { Host } from '@afiya/platform';
import { setCookie } from '../../shared/browser-storage';
import { CART_COOKIE, PROMO_COOKIE, PROMO_IS_NEW_COOKIE } from '../../shared/storage-keys';

/**
 * Updates the cart and promo cookies from the API's latest response. `before` is the uuid that the
 * request named.
 */
export function syncCookies(
  host: Host,
  cart: Cart | null,
  before = host.cookie(CART_COOKIE),
): void {
  const isGone = before && before !== cart?.cart_uuid && !cart?.cart_items.length;
  const droppedCode = cart?.notices.some(({ code }) => code.startsWith('coupon_'));
  // A code from a link stays in its cookie until it is applied, whatever happened to an older cart
  // or its code.
  const isSpent = (isGone || droppedCode) && !host.cookie(PROMO_IS_NEW_COOKIE);
  const code = isSpent ? null : (host.cookie(PROMO_COOKIE) ?? cart?.coupon_code);
  if (code !== host.cookie(PROMO_COOKIE)) setCookie(PROMO_COOKIE, code);
  setCookie(CART_COOKIE, cart?.cart_uuid);
}

/** The cookie's code, when there is a cart to apply it to that does not have it yet. */
export function waitingCode(host: Host, cart: Cart | null | undefined): string | undefined {
  const code = host.cookie(PROMO_COOKIE);
  return cart?.cart_items.length && code !== cart.coupon_code ? code : undefined;
}
