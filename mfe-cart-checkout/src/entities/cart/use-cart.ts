import type { Cart, CartItem } from '@afiya/contracts/cart-checkout/cart';
import { useSlice } from '@afiya/platform';
import { quantitiesOf } from './cart-quantities';
import { cartSlice, editsSlice } from './cart-slices';

export interface ShownCart {
  cart: Cart | null | undefined;
  /** With the shopper's latest quantities. */
  items: CartItem[];
  /** The amounts are the API's, so they lag the quantities while this is true. */
  isUpdating: boolean;
}

export function useCart(): ShownCart {
  const cart = useSlice(cartSlice);
  const edits = useSlice(editsSlice);
  const quantities = quantitiesOf(cart, edits);
  const items = (cart?.cart_items ?? [])
    .map((item) => ({ ...item, quantity: quantities.get(item.variant.id) ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
  return { cart, items, isUpdating: edits.length > 0 };
}
