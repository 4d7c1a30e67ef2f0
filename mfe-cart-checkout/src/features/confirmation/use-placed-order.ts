import { orderPlaced } from '@afiya/contracts/cart-checkout/events';
import { claimPurchaseEvent, getOrder, type Order } from '@afiya/contracts/cart-checkout/order';
import { useHost, type Host } from '@afiya/platform';
import { withStorage } from '@afiya/shared-ui';
import { useEffect, useEffectEvent } from 'react';
import { useRevalidator } from 'react-router';
import { eventItem } from '../../entities/line-item/event-items';
import { clearCheckoutDraft, setCookie, notifyOtherTabs } from '../../shared/browser-storage';
import { enqueue } from '../../entities/cart/cart-queue';
import { cartSlice } from '../../entities/cart/cart-slices';
import { AWAITED_KEY, CART_COOKIE, PROMO_COOKIE } from '../../shared/storage-keys';

const POLL_MS = 3000;
/** A payment link may wait for a day, so after the first two minutes it is looked at less often. */
const QUICK_POLLS = 40;
const SLOW_EVERY = 10;

/** The API says yes to one caller only, so no reload, tab or device sends the event again. */
async function announce(host: Host, order: Order, token: string | undefined): Promise<void> {
  const { reference_number, coupon_code } = order;
  const { first } = await host.api.call(claimPurchaseEvent, {
    params: { reference: reference_number },
    body: { token },
  });
  if (!first) return;
  host.bus.emit(orderPlaced, {
    reference_number,
    coupon_code,
    total: order.total.amount,
    vat: order.vat.amount,
    delivery_fee: order.delivery_fee.amount,
    payment_provider: order.payment.provider,
    items: order.items.map((item) => eventItem(item)),
  });
}

/**
 * Clears the form's draft and the promo code. The cart is cleared too, unless something was added
 * during payment.
 */
function leaveCheckout(host: Host, order: Order): void {
  clearCheckoutDraft();
  setCookie(PROMO_COOKIE);
  const cart = host.store.read(cartSlice);
  const ordered = new Map(order.items.map(({ variant, quantity }) => [variant.id, quantity]));
  const isSpent = cart?.cart_items.every(
    ({ variant, quantity }) => quantity <= (ordered.get(variant.id) ?? 0),
  );
  if (cart === null || isSpent) {
    setCookie(CART_COOKIE);
    host.store.write(cartSlice, null);
  } else {
    enqueue(host, (calls) => calls.refresh(host)).catch(() => undefined);
  }
  notifyOtherTabs();
}

/** Polls until the order is placed, then sends the purchase event and clears the checkout. */
export function usePlacedOrder(order: Order, token: string | undefined): void {
  const host = useHost();
  const { revalidate } = useRevalidator();
  const { reference_number: reference, status } = order;
  const dueByLink = order.payment.due?.url ? order.payment.due.amount.amount : undefined;

  const onPlaced = useEffectEvent(() => {
    if (withStorage(() => sessionStorage.getItem(AWAITED_KEY)) === reference)
      leaveCheckout(host, order);
    announce(host, order, token).catch(() => undefined);
  });

  useEffect(() => {
    if (status !== 'cancelled' && status !== 'pending_payment') onPlaced();
  }, [reference, status]);

  useEffect(() => {
    if (status !== 'pending_payment' && !dueByLink) return;
    let polls = 0;
    // Polls the API directly. Running the loader again would show the error page on a bad
    // connection.
    const timer = setInterval(async () => {
      if (dueByLink && ++polls > QUICK_POLLS && polls % SLOW_EVERY) return;
      const input = { params: { reference }, query: { token } };
      const answer = await host.api.call(getOrder, input).catch(() => undefined);
      if (!answer) return;
      const isRepriced = dueByLink && answer.data.payment.due?.amount.amount !== dueByLink;
      if (answer.data.status !== status || isRepriced) await revalidate();
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [host, reference, token, status, dueByLink, revalidate]);
}
