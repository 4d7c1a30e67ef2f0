import { and, eq, isNull, lt, or, sql } from 'drizzle-orm';
import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Payment, PaymentProvider } from '../../adapters/payments/provider';
import type { Core } from '../../core';
import type { Db } from '../../database/database';
import {
  lockOrder,
  markRefundTried,
  orders as orderTable,
  refundable,
  refundsOf,
  type OrderRow,
  type Orders,
} from '../orders';
import type { Providers } from './providers';
import { isCaptureDue, isForOrder } from './verdict';

/** Lets one process at a time move an order's money, without a transaction open during the calls. */
async function withLease(
  db: Db,
  reference: string,
  work: (order: OrderRow) => Promise<void>,
): Promise<void> {
  const { settlingUntil } = orderTable;
  const thisOne = eq(orderTable.reference, reference);
  const [order] = await db
    .update(orderTable)
    .set({ settlingUntil: sql`now() + interval '5 minutes'` })
    .where(and(thisOne, or(isNull(settlingUntil), lt(settlingUntil, sql`now()`))))
    .returning();
  if (!order) throw new Error('Another process is settling this order');
  try {
    await work(order);
  } finally {
    await db.update(orderTable).set({ settlingUntil: null }).where(thisOne);
  }
}

/**
 * Brings the money at the provider in line with the order: closes, captures, voids or refunds.
 * It always starts from what the provider says, so it can be repeated after any failure.
 */
export function createSettler(
  { db, clock }: Core,
  orders: Orders,
  providers: Providers,
): (job: { reference: string }) => Promise<void> {
  const change = (order: OrderRow, work: (tx: Db, locked: OrderRow) => Promise<OrderRow>) =>
    db.transaction(async (tx) => work(tx, await lockOrder(tx, order)));
  const owed = async (order: OrderRow) =>
    (await refundsOf(db, order)).filter(({ doneAt }) => !doneAt);

  async function endAuthorisation(
    provider: PaymentProvider,
    id: string,
    order: OrderRow,
    payment: Payment,
  ): Promise<Payment> {
    const amount = payment.amount - payment.returned;
    if (order.status === 'cancelled') {
      await provider.authorisation?.cancel(id, amount);
    } else if (isCaptureDue(order, provider, clock.now()) || (await owed(order)).length > 0) {
      const carrier = DELIVERY_NAMES[order.deliveryMethod];
      await provider.authorisation?.capture(id, {
        amount,
        key: `${order.reference}-capture`,
        carrier,
        at: clock.now(),
      });
    } else {
      return payment;
    }
    return provider.fetch(id);
  }

  /** Answers with how much has now gone back in all. */
  async function sendRefunds(
    provider: PaymentProvider,
    id: string,
    order: OrderRow,
    payment: Payment,
  ): Promise<number> {
    let { returned } = payment;
    for (const refund of await owed(order)) {
      const amount = Math.min(refund.amount, payment.amount - returned);
      const wentThrough =
        refund.returnedBefore !== null && returned >= refund.returnedBefore + refund.amount;
      if (amount > 0 && !wentThrough) {
        await markRefundTried(db, refund, returned);
        await provider.refund(id, {
          amount,
          key: `${order.reference}-refund-${refund.id}`,
          reason: refund.reason,
        });
        returned += amount;
      }
      await change(order, (tx, locked) => orders.refunds.complete(tx, locked, refund));
    }
    return returned;
  }

  async function recordOutsideRefund(tx: Db, order: OrderRow, returned: number): Promise<OrderRow> {
    const amount = Math.min(returned - order.refunded, await refundable(tx, order));
    if (amount <= 0) return order;
    const reasons = {
      reason: 'Refunded through the payment provider',
      reasonAr: 'تم رد المبلغ عبر مزود الدفع',
    };
    return orders.refunds.request(tx, order, {
      key: `provider-${returned}`,
      amount,
      isDone: true,
      ...reasons,
    });
  }

  return ({ reference }) =>
    withLease(db, reference, async (order) => {
      const { paymentId: id } = order;
      const provider = providers.get(order.provider);
      if (!id) return;
      if (!provider) throw new Error(`Payment provider ${order.provider} has no keys`);
      if (order.paymentStatus === 'unpaid')
        return order.status === 'cancelled' ? provider.abandon?.(id) : undefined;

      let payment = await provider.fetch(id);
      if (!isForOrder(payment, order)) throw new Error('The payment no longer matches its order');
      if (payment.state === 'authorised')
        payment = await endAuthorisation(provider, id, order, payment);
      if (payment.state === 'captured') {
        await change(order, async (tx, locked) =>
          locked.paymentStatus === 'authorised'
            ? orders.receivePayment(tx, locked, 'paid')
            : locked,
        );
      }
      const isFinal = payment.state === 'captured' || payment.state === 'voided';
      const returned = isFinal ? await sendRefunds(provider, id, order, payment) : payment.returned;
      await change(order, (tx, locked) => recordOutsideRefund(tx, locked, returned));
    });
}
