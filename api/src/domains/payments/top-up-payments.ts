import type { Db } from '../../core/database/database';
import { DAY, later } from '../../core/dubai-time';
import { receiveTopUp, saveOrder, withTopUp, type OrderRow, type Orders } from '../ordering';
import { requireProvider, type Providers } from './connect-providers';
import { isForOrder, isOver } from './payment-verdict';
import type { Payment } from './providers/payment-provider';

/** A provider's page lasts 30 minutes. This is for one that can no longer be asked. */
const WATCH_FOR = 3 * DAY;

/** What a provider knows a top-up by. */
export const topUpReference = ({ reference }: OrderRow, id: number): string => `${reference}/${id}`;

export const orderReferenceIn = (reference: string): string => reference.replace(/\/\d+$/, '');

export const hasProvider = ({ paymentId, topUps }: OrderRow): boolean =>
  Boolean(paymentId) || topUps.some((topUp) => topUp.paymentId);

export const isAwaitingTopUp = ({ topUps }: OrderRow): boolean =>
  topUps.some(({ state }) => state === 'pending');

/** What the provider says now of each top-up that may still change, by its id. */
export async function fetchTopUps(
  providers: Providers,
  order: OrderRow,
): Promise<Map<number, Payment>> {
  const payments = new Map<number, Payment>();
  for (const { id, paymentId, provider, state, amount } of order.topUps) {
    if (!paymentId || state === 'lapsed') continue;
    const payment = await requireProvider(providers, provider).fetch(paymentId);
    if (isForOrder(payment, { total: amount, reference: topUpReference(order, id) }))
      payments.set(id, payment);
  }
  return payments;
}

/** Moves a locked order's waiting top-ups as their payments say. */
export async function applyTopUps(
  tx: Db,
  orders: Orders,
  locked: OrderRow,
  payments: Map<number, Payment>,
  now: Date,
): Promise<OrderRow> {
  let order = locked;
  for (const topUp of locked.topUps.filter(({ state }) => state === 'pending')) {
    const payment = payments.get(topUp.id) ?? null;
    if (payment?.state === 'captured') order = await receiveTopUp(tx, orders, order, topUp, now);
    else if (isOver(payment) || now >= later(new Date(topUp.at), WATCH_FOR))
      order = await saveOrder(tx, order, withTopUp(order, { ...topUp, state: 'lapsed' }));
  }
  return order;
}
