import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { isRefusal, type ActionHost, type ActionResult } from '@afiya/platform';
import { redirect } from 'react-router';
import { addToAddressBook } from '../../entities/address/address-book';
import {
  errorsOfRefusal,
  parseRequest,
  savedAddressIn,
} from '../../entities/checkout-form/form-values';
import { withOrder } from '../../entities/order/placed-orders';
import { confirmationPath } from '../../entities/order/send-order';
import { CART_PATH } from '../../shared/action-names';
import { ORDERS_COOKIE, PROMO_COOKIE } from '../../shared/storage-keys';
import type { PostedCheckout } from './review-first';

/** Places the order for the cart and the total that the form showed. A cart makes one order at most. */
export async function placePostedOrder(
  host: ActionHost,
  { form, values, book }: PostedCheckout,
): Promise<ActionResult> {
  const { request } = parseRequest(values, book, {
    cart_uuid: form.get('cart_uuid') ?? '',
    delivery_method: values.delivery_method,
    expected_total: Number(form.get('expected_total')),
  });
  if (!request) return redirect(CART_PATH);

  try {
    const placed = await host.api.call(placeOrder, { body: request });
    const order = { reference: placed.data.reference_number, token: placed.order_token };
    host.setCookie(ORDERS_COOKIE, withOrder(host, order));
    // The cart has the code, should the payment fail. The next cart must not get it.
    host.setCookie(PROMO_COOKIE);
    const isToSave =
      host.store.read(sessionSlice).customer &&
      values.save_address &&
      !savedAddressIn(values, book);
    if (isToSave && request.delivery_method !== 'pickup')
      await addToAddressBook(host, request.address);
    return redirect(placed.redirect_url ?? confirmationPath(placed));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { errors: { ...errorsOfRefusal(error), order: error.message } };
  }
}
