// What the cart's queue does in a browser, for forms that are posted without it.
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { applyCoupon, removeCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { isRefusal, type ActionHost } from '@afiya/platform';
import { waitingCode } from '../../entities/cart/cookie-sync';
import { storeCart } from '../../entities/cart/fetch-cart';
import { CART_COOKIE, PROMO_COOKIE, PROMO_IS_NEW_COOKIE } from '../../shared/storage-keys';

/** Without a code, takes the cart's off. Rejects with the API's refusal. */
export async function changeCode(
  host: ActionHost,
  cart_uuid: string,
  code?: string,
): Promise<Cart> {
  const cart = await (code === undefined
    ? host.api.call(removeCoupon, { body: { cart_uuid } })
    : host.api.call(applyCoupon, { body: { cart_uuid, coupon_code: code } }));
  storeCart(host, cart);
  host.setCookie(PROMO_COOKIE, cart.coupon_code);
  return cart;
}

/** Keeps a changed cart, shows its notices, and applies a code that was waiting for it. */
export async function keepCart(host: ActionHost, cart: Cart): Promise<void> {
  storeCart(host, cart);
  host.setCookie(CART_COOKIE, cart.cart_uuid);
  if (cart.notices.some(({ code }) => code.startsWith('coupon_'))) host.setCookie(PROMO_COOKIE);
  const code = waitingCode(host, cart);
  if (!code) return;
  host.setCookie(PROMO_IS_NEW_COOKIE);
  await changeCode(host, cart.cart_uuid, code).catch((error: unknown) => {
    // The change itself is made. After a failure, the next one tries the code again.
    if (!isRefusal(error)) return;
    host.setCookie(PROMO_COOKIE, cart.coupon_code);
    host.toast.show({ message: error.message, type: 'warning' });
  });
}

/** For a form with no place of its own for a message. */
export function toastRefusal(host: ActionHost, error: unknown): void {
  if (!isRefusal(error)) throw error;
  host.toast.show({ message: error.message, type: 'danger' });
}
