import { restoreCart } from '@afiya/contracts/cart-checkout/reminders';
import type { ActionArgs, ActionResult } from '@afiya/platform';
import { redirect } from 'react-router';
import { fetchCart } from '../entities/cart/fetch-cart';
import { CART_PATH } from '../shared/action-names';
import { CART_COOKIE } from '../shared/storage-keys';

export async function action({ host, form }: ActionArgs): Promise<ActionResult> {
  const body = { token: form.get('token') ?? '', cart_uuid: (await fetchCart(host))?.cart_uuid };
  const { cart_uuid } = await host.api.call(restoreCart, { body });
  host.setCookie(CART_COOKIE, cart_uuid);
  return redirect(CART_PATH);
}
