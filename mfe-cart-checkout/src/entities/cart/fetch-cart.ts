import { getCart, joinCarts, type Cart } from '@afiya/contracts/cart-checkout/cart';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { isRefusal, type Host } from '@afiya/platform';
import { areCookiesBlocked } from '../../shared/browser-storage';
import { CART_COOKIE } from '../../shared/storage-keys';
import { cartSlice } from './cart-slices';

/**
 * Fetches the cart. For a customer, it is merged with the cookie's cart. For a guest, a stale or
 * malformed cookie means no cart.
 */
export async function fetchCart(host: Host): Promise<Cart | null> {
  // With cookies blocked, a cart lasts as long as the page.
  const inPage = host.store.read(cartSlice)?.cart_uuid;
  const known = host.cookie(CART_COOKIE) ?? (inPage && areCookiesBlocked() ? inPage : '');
  const uuid = /^[\da-f-]{36}$/.exec(known)?.[0];
  try {
    if (host.store.read(sessionSlice).customer)
      return await host.api.call(joinCarts, { body: { cart_uuid: uuid } });
  } catch (error) {
    // The session has ended elsewhere, and this tab has yet to hear of it.
    if (!isRefusal(error, 'unauthenticated')) throw error;
  }
  try {
    return uuid ? await host.api.call(getCart, { params: { uuid } }) : null;
  } catch (error) {
    if (isRefusal(error, 'cart_not_found')) return null;
    throw error;
  }
}

/**
 * Stores the cart that the API returned, and tells the shopper of any change that they did not ask
 * for.
 */
export function storeCart(host: Host, cart: Cart | null): void {
  host.store.write(cartSlice, cart);
  for (const { message } of cart?.notices ?? []) host.toast.show({ message, type: 'warning' });
}
