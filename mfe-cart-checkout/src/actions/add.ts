import { addToCart } from '@afiya/contracts/cart-checkout/cart';
import { IDEMPOTENCY_HEADER } from '@afiya/contracts/common/idempotency-header';
import type { ActionArgs, ActionHost, ActionResult } from '@afiya/platform';
import { redirect } from 'react-router';
import { cartSlice } from '../entities/cart/cart-slices';
import { fetchCart, storeCart } from '../entities/cart/fetch-cart';
import { keepCart, toastRefusal } from '../features/plain-forms/posted-cart';
import { postedQuantity, quantityHelp } from '../features/plain-forms/posted-quantity';
import { CART_PATH } from '../shared/action-names';
import { LAST_ADD_COOKIE } from '../shared/storage-keys';

/** Resolves with whether the API took it. The shopper is told if not. */
async function addLine(host: ActionHost, variantId: number, typed = '1'): Promise<boolean> {
  const quantity = postedQuantity(typed, 1);
  if (!quantity) {
    host.toast.show({ message: quantityHelp(1), type: 'danger' });
    return false;
  }
  const uuid = host.store.read(cartSlice)?.cart_uuid;
  // The page is shared, so it holds no key. Without a cart a repeat starts another, and one is kept.
  const lastAdd = host.cookie(LAST_ADD_COOKIE)?.replace(/\W/g, '').slice(0, 20);
  const headers = uuid
    ? { [IDEMPOTENCY_HEADER]: `${uuid}-${lastAdd}-${variantId}-${quantity}` }
    : undefined;
  try {
    const body = { uuid, product_variant_id: variantId, quantity };
    await keepCart(host, await host.api.call(addToCart, { body }, { headers }));
    return true;
  } catch (error) {
    toastRefusal(host, error);
    return false;
  }
}

/** Takes one `variant` or several, each with its `quantity`. */
export async function action({ host, form }: ActionArgs): Promise<ActionResult> {
  storeCart(host, await fetchCart(host));
  const added = new URLSearchParams();
  for (const [at, variant] of form.getAll('variant').entries()) {
    const quantity = form.getAll('quantity')[at];
    if (!(await addLine(host, Number(variant), quantity))) continue;
    added.append('added', variant);
    added.append('quantity', quantity ?? '1');
  }
  if (!added.has('added')) return;
  host.setCookie(LAST_ADD_COOKIE, Date.now().toString(36));
  return redirect(`${CART_PATH}?${added}`);
}
