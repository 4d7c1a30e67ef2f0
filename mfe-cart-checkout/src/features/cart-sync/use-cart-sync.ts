import { signedIn, signedOut } from '@afiya/contracts/shell/session';
import { useBusEvent, useHost } from '@afiya/platform';
import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { syncCookies, waitingCode } from '../../entities/cart/cookie-sync';
import { clearCheckoutDraft, setCookie, notifyOtherTabs } from '../../shared/browser-storage';
import { enqueue, toastFailure } from '../../entities/cart/cart-queue';
import { cartSlice, showPanel } from '../../entities/cart/cart-slices';
import {
  CART_COOKIE,
  CHANGED_KEY,
  ORDERS_COOKIE,
  PROMO_COOKIE,
  SENT_COOKIE,
} from '../../shared/storage-keys';

/** Keeps the cart right for as long as the tab lives: on load, across tabs, and across sessions. */
export function useCartSync(): void {
  const host = useHost();

  useEffect(() => {
    // A failure here changes nothing on screen, and the next call tries again.
    const refresh = () => void enqueue(host, (calls) => calls.refresh(host)).catch(() => undefined);
    const cart = host.store.read(cartSlice);
    if (cart !== undefined) syncCookies(host, cart);
    if (cart === undefined || waitingCode(host, cart)) refresh();

    const onStorage = ({ key, newValue }: StorageEvent) =>
      key === CHANGED_KEY && newValue && refresh();
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, [host]);

  // Checkout looks for such an order itself, and goes to its confirmation.
  const isAtCheckout = useLocation().pathname === '/checkout';
  useEffect(() => {
    if (host.cookie(SENT_COOKIE) && !isAtCheckout)
      import('./announce-lost-order')
        .then((it) => it.announceLostOrder(host))
        .catch(() => undefined);
  }, [host, isAtCheckout]);

  useBusEvent(signedIn, () =>
    enqueue(host, (calls) => calls.refresh(host))
      .then(notifyOtherTabs)
      .catch((error: unknown) => toastFailure(host, error)),
  );

  useBusEvent(signedOut, () => {
    for (const name of [CART_COOKIE, PROMO_COOKIE, ORDERS_COOKIE, SENT_COOKIE]) setCookie(name);
    clearCheckoutDraft();
    host.store.write(cartSlice, null);
    showPanel(host.store, null);
  });
}
