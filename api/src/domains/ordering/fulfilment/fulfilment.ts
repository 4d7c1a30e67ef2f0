import { PROVIDER, type OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';
import { reopenNotices } from '../../catalog';
import { refuseHeld } from '../batches/order-hold';
import { isInShop, markLeaving } from '../orders/line-units';
import type { OrderEmails } from '../orders/order-emails';
import type { OrderEvents } from '../orders/order-events';
import type { OrderLifecycle } from '../orders/order-lifecycle';
import { cashDueOf, linkDueOf } from '../orders/order-money';
import {
  lockOrder,
  paymentChange,
  saveOrder,
  statusChange,
  withActivity,
} from '../orders/order-store';
import type { OrderRow } from '../orders/order-tables';
import type { PublishedEvents } from '../orders/published-events';
import { refundsOf } from '../orders/refunds';
import { hasNothingToSend } from '../orders/staff-refunds';
import { withTopUp } from '../orders/top-ups';
import { parcelFor, parcelInWords } from './parcels';

export interface Move {
  to: OrderStatus;
  by: string;
  /** These two go with a dispatch. One that is left out stays as it is. */
  courier?: string;
  trackingNumber?: string;
  /** Why a delivery failed. */
  reason?: string;
  /** For a step that is over by the time the shop hears of it, and that the shopper need not be told of. */
  isQuiet?: boolean;
}

/** What staff do to get an order to its buyer. */
export interface Fulfilment {
  /** Makes the moves in one transaction. `isChanged` is false if the order was there already. */
  move(order: OrderRow, ...moves: Move[]): Promise<{ order: OrderRow; isChanged: boolean }>;
  /** Runs, outside any transaction, just before an order's goods leave the shop. */
  checkPaymentWith(check: (order: OrderRow) => Promise<void>): void;
}

const leavesShop = (order: OrderRow, to: OrderStatus): boolean =>
  isInShop(order) && (to === 'dispatched' || to === 'delivered');

function cashTaken(order: OrderRow, now: Date): Partial<OrderRow> {
  const amount = cashDueOf(order);
  if (amount === 0) return {};
  const paid =
    order.paymentStatus === 'unpaid'
      ? paymentChange(order, 'paid')
      : withTopUp(order, { amount, provider: PROVIDER.cash, state: 'paid', at: now.toISOString() });
  return { ...paid, balance: 0, cashWithCourier: order.courier ? amount : 0 };
}

export function createFulfilment(
  { db, clock }: Core,
  {
    emails,
    events,
    published,
    cancel,
  }: {
    emails: OrderEmails;
    events: OrderEvents;
    published: PublishedEvents;
    cancel: OrderLifecycle['cancel'];
  },
): Fulfilment {
  let checkPayment: Parameters<Fulfilment['checkPaymentWith']>[0] = async () => {};

  async function refuseUnfit(tx: Db, order: OrderRow, to: OrderStatus): Promise<void> {
    if (to !== 'placed' && hasNothingToSend(order, await refundsOf(tx, order)))
      throw new Refusal(
        409,
        'nothing_to_send',
        'Everything in this order has been refunded, so it can only be cancelled',
      );
    if (leavesShop(order, to) && linkDueOf(order) > 0)
      throw new Refusal(
        409,
        'balance_due',
        `This order waits for ${formatAed(linkDueOf(order))} through its payment link. To send it now, collect that in cash`,
      );
  }

  async function retrack(tx: Db, before: OrderRow, move: Move): Promise<OrderRow> {
    const parcel = await parcelFor(tx, before, move);
    if (parcel.courier === before.courier && parcel.trackingNumber === before.trackingNumber)
      return before;
    const entry = {
      kind: 'status',
      by: move.by,
      title: 'Courier or tracking number changed',
      detail: parcelInWords(parcel),
    } as const;
    const order = await saveOrder(tx, before, {
      ...parcel,
      ...withActivity(before, clock.now(), entry),
    });
    if (order.trackingNumber && order.trackingNumber !== before.trackingNumber && !move.isQuiet)
      await emails.tracking(tx, order);
    return order;
  }

  async function advance(tx: Db, before: OrderRow, move: Move): Promise<OrderRow> {
    const { to, by } = move;
    if (before.formerNumber)
      return before.status === to
        ? before
        : saveOrder(tx, before, statusChange(before, to, 'operator', clock.now(), { by }));
    if (to === 'cancelled' || to === 'returned')
      return cancel(tx, before, to === 'returned' ? 'came_back' : 'operator', by);
    if (before.status === to) return to === 'dispatched' ? retrack(tx, before, move) : before;

    const now = clock.now();
    const parcel = to === 'dispatched' ? await parcelFor(tx, before, move) : undefined;
    const status = statusChange(before, to, 'operator', now, { by, detail: parcel?.courier });
    await refuseUnfit(tx, before, to);
    await refuseHeld(tx, before, move, now);
    if (move.isQuiet && leavesShop(before, to) && before.batchIds.length > 0)
      await reopenNotices(tx, before.batchIds);
    const why = to === 'delivery_failed' && move.reason;
    const order = await saveOrder(tx, before, {
      ...status,
      ...parcel,
      ...(leavesShop(before, to) && { lines: markLeaving(before) }),
      ...(to === 'delivered' && cashTaken(before, now)),
      ...(to === 'delivery_failed' && { failedAt: now }),
      ...(why &&
        withActivity(before, now, {
          kind: 'status',
          by,
          title: 'Why it was not delivered',
          detail: why,
        })),
    });
    await published.statusChanged(tx, order, before.status);
    if (!move.isQuiet) {
      if (to === 'dispatched') await emails.dispatch(tx, order);
      if (to === 'ready_for_pickup') await emails.pickup(tx, order);
      if (to === 'delivery_failed') await emails.failedDelivery(tx, order);
    }
    if (to !== 'pending_payment' && to !== 'placed') await events.emit(to, tx, order);
    return order;
  }

  return {
    checkPaymentWith: (check) => void (checkPayment = check),
    async move(stale, ...moves) {
      if (moves.some(({ to }) => leavesShop(stale, to))) await checkPayment(stale);
      return db.transaction(async (tx) => {
        const before = await lockOrder(tx, stale);
        let order = before;
        for (const move of moves) order = await advance(tx, order, move);
        return { order, isChanged: order !== before };
      });
    },
  };
}
