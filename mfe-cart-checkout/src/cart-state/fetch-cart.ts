import { getCart, joinCarts, type Cart } from '@afiya/contracts/cart-checkout/cart';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { isRefusal, type Host } from '@afiya/platform';
import { CART_COOKIE } from './keepsakes';
import { cartSlice } from './slices';

/** The cookie's cart, or else the customer's. A stale or malformed cookie counts as none. */
export async function fetchCart(host: Host): Promise<Cart | null> {
  const uuid = host.cookie(CART_COOKIE);
  try {
    if (uuid && /^[\da-f-]{36}$/.test(uuid))
      return await host.api.call(getCart, { params: { uuid } });
  } catch (error) {
    if (!isRefusal(error, 'cart_not_found')) throw error;
  }
  return host.store.read(sessionSlice).customer ? host.api.call(joinCarts, { body: {} }) : null;
}

/** Takes the API's word for the cart, and tells the shopper what it changed unasked. */
export function adopt(host: Host, cart: Cart | null): void {
  host.store.write(cartSlice, cart);
  for (const { message } of cart?.notices ?? []) host.toast.show({ message, type: 'warning' });
}
