import { isRefusal, type ActionArgs, type ActionResult } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { redirect } from 'react-router';
import { fetchCart, storeCart } from '../entities/cart/fetch-cart';
import { changeCode } from '../features/plain-forms/posted-cart';
import { CART_PATH } from '../shared/action-names';

/** A form with no code takes the cart's off. */
export async function action({ host, form }: ActionArgs): Promise<ActionResult> {
  const code = form.get('promo_code')?.trim();
  if (code === '') return { errors: { promo_code: t('Enter a promo code') } };
  const cart = await fetchCart(host);
  storeCart(host, cart);
  try {
    if (cart) await changeCode(host, cart.cart_uuid, code);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { errors: { promo_code: error.message } };
  }
  return redirect(CART_PATH);
}
