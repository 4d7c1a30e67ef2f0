import type { ActionArgs, ActionResult } from '@afiya/platform';
import { addressBook } from '../entities/address/address-book';
import { fetchCart, storeCart } from '../entities/cart/fetch-cart';
import { initialValues, knownValues } from '../entities/checkout-form/form-values';
import { placePostedOrder } from '../features/plain-forms/place-posted-order';
import { reviewFirst } from '../features/plain-forms/review-first';

export async function action({ host, form }: ActionArgs): Promise<ActionResult> {
  const [cart, book] = await Promise.all([fetchCart(host), addressBook(host)]);
  storeCart(host, cart);
  const posted = { form, book, values: { ...initialValues(null, []), ...knownValues(form) } };
  // With no cart, this may be the same form again, and the API then answers with its order.
  const review = cart?.cart_items.length ? await reviewFirst(host, cart, posted) : undefined;
  return review ?? placePostedOrder(host, posted);
}
