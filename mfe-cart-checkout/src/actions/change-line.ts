import { removeFromCart, setCartQuantity } from '@afiya/contracts/cart-checkout/cart';
import type { ActionArgs, ActionResult } from '@afiya/platform';
import { redirect } from 'react-router';
import { fetchCart, storeCart } from '../entities/cart/fetch-cart';
import { keepCart, toastRefusal } from '../features/plain-forms/posted-cart';
import { postedQuantity, quantityHelp } from '../features/plain-forms/posted-quantity';
import { CART_PATH } from '../shared/action-names';

/** `to` is the number on a button that was pressed, and `quantity` the one in the field. */
export async function action({ host, form }: ActionArgs): Promise<ActionResult> {
  const quantity = postedQuantity(form.get('to') ?? form.get('quantity') ?? '', 0);
  const cart = await fetchCart(host);
  storeCart(host, cart);
  const line = { cart: cart?.cart_uuid ?? '', product_variant_id: Number(form.get('variant')) };
  if (quantity === undefined) host.toast.show({ message: quantityHelp(0), type: 'danger' });
  else {
    const change =
      quantity > 0
        ? host.api.call(setCartQuantity, { body: { ...line, quantity } })
        : host.api.call(removeFromCart, { body: line });
    await change.then(
      (changed) => keepCart(host, changed),
      (error: unknown) => toastRefusal(host, error),
    );
  }
  return redirect(CART_PATH);
}
