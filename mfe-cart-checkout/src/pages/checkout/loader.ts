import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import {
  getPaymentOptions,
  type PaymentOption,
} from '@afiya/contracts/cart-checkout/payment-options';
import { DELIVERY_METHODS, EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Host, LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { redirect } from 'react-router';
import { addressBook } from '../../entities/address/address-book';
import { enqueue } from '../../entities/cart/cart-queue';
import { cartSlice } from '../../entities/cart/cart-slices';
import { usualMethod } from '../../entities/cart/delivery-quotes';
import { fetchCart } from '../../entities/cart/fetch-cart';
import type { Values } from '../../entities/checkout-form/form-values';
import { lastTryOf } from '../../features/checkout/last-try';
import { areCookiesBlocked } from '../../shared/browser-storage';
import { SENT_COOKIE } from '../../shared/storage-keys';

interface Data {
  book: SavedAddress[];
  options: PaymentOption[];
  changes: CartNotice[];
  lastTry?: Partial<Values>;
  /** Why there is no form. */
  obstacle?: 'cookies' | 'sent';
}

const NO_FORM = { book: [], options: [], changes: [] };

/**
 * Redirects to the confirmation if this tab's order went through unnoticed. Only the tab that sent
 * it has the key to ask.
 */
async function leaveIfOrdered(host: Host): Promise<void> {
  const { confirmationPath, recoverOrder } = await import('../../entities/order/send-order');
  const placed = await recoverOrder(host);
  if (placed) throw redirect(confirmationPath(placed));
}

export async function loader({ host, url, signal, feedback }: LoaderArgs): Promise<Data> {
  const isServer = typeof document === 'undefined';
  const wasSent = Boolean(host.cookie(SENT_COOKIE));
  if (isServer) host.store.write(cartSlice, await fetchCart(host));
  else {
    if (areCookiesBlocked()) return { ...NO_FORM, obstacle: 'cookies' };
    if (wasSent) await leaveIfOrdered(host);
    // This goes through the cart's queue, so pending changes finish first.
    await enqueue(host, (calls) => calls.refresh(host));
  }

  const cart = host.store.read(cartSlice);
  // In a browser, these notices have already been shown as toasts.
  const changes = (isServer && cart?.notices) || [];
  if (!cart?.cart_items.length) {
    if (isServer && wasSent) return { ...NO_FORM, obstacle: 'sent' };
    for (const { message } of changes) host.toast.show({ message, type: 'warning' });
    host.toast.show({ message: t('Your cart is empty. Add something to check out'), type: 'info' });
    const code = url.searchParams.get('promo_code');
    throw redirect(code ? `/shop?promo_code=${encodeURIComponent(code)}` : '/shop');
  }

  const lastTry = isServer && url.searchParams.has('payment') ? await lastTryOf(host) : undefined;
  const entered = feedback?.values ?? lastTry;
  const chosen = entered?.delivery_method;
  const method = DELIVERY_METHODS.find((each) => each === chosen && cart.delivery[each].available);
  const addresses = addressBook(host);
  // Without scripts the ways to pay are not asked for again, so they must be for the total on screen.
  const saved = entered && (await addresses).find(({ id }) => String(id) === entered.saved_address);
  const emirate = EMIRATES.find((each) => each === (saved ?? entered)?.emirate);
  const body = { cart_uuid: cart.cart_uuid, delivery_method: method ?? usualMethod(cart), emirate };
  const [book, options] = await Promise.all([
    addresses,
    host.api.call(getPaymentOptions, { body }, { signal }),
  ]);
  return { book, options: options.data, changes, lastTry };
}
