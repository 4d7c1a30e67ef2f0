import type { SavedAddress } from '@afiya/contracts/account/addresses';
import {
  getPaymentOptions,
  type PaymentOption,
} from '@afiya/contracts/cart-checkout/payment-options';
import type { LoaderArgs } from '@afiya/platform';
import { redirect } from 'react-router';
import { adopt, fetchCart } from '../../cart-state/fetch-cart';
import { enqueue } from '../../cart-state/queue';
import { cartSlice } from '../../cart-state/slices';
import { addressBook } from '../../checkout-parts/address-book';

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ book: SavedAddress[]; options: PaymentOption[] }> {
  // In a browser this waits its turn, so changes that are still on their way come first.
  if (typeof document === 'undefined') adopt(host, await fetchCart(host));
  else await enqueue(host, (calls) => calls.refresh(host));

  const cart = host.store.read(cartSlice);
  if (!cart?.cart_items.length) {
    host.toast.show({ message: 'Your cart is empty. Add something to check out', type: 'info' });
    const code = url.searchParams.get('promo_code');
    throw redirect(code ? `/shop?promo_code=${encodeURIComponent(code)}` : '/shop');
  }

  const body = { cart_uuid: cart.cart_uuid, delivery_method: 'standard' } as const;
  const [book, options] = await Promise.all([
    addressBook(host),
    host.api.call(getPaymentOptions, { body }, { signal }),
  ]);
  return { book, options: options.data };
}
