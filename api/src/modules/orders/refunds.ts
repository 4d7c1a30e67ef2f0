import { and, eq, inArray, isNull } from 'drizzle-orm';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Clock } from '../../adapters/clock';
import type { Db } from '../../database/database';
import { invalidField, Refusal } from '../../http/refusal';
import { formatAed } from '../../money/format';
import { sum } from '../../money/shares';
import type { Invoices } from '../invoices';
import type { OrderEvents } from './events';
import type { Letters } from './letters';
import { paymentChange, saveOrder } from './store';
import { orders, refunds, type OrderRow, type RefundRow } from './tables';

export interface RefundRequest extends Partial<Pick<RefundRow, 'lines' | 'delivery'>> {
  key: string;
  /** All that is left, unless given. */
  amount?: number;
  reason: string;
  reasonAr?: string;
  /** The money has gone back already, by the provider's own dashboard. */
  isDone?: boolean;
}

/** Each takes an order that the transaction has locked. */
export interface Refunds {
  /** Records a refund and issues its credit note. The provider is asked after the commit. */
  request(tx: Db, order: OrderRow, request: RefundRequest): Promise<OrderRow>;
  complete(tx: Db, order: OrderRow, refund: RefundRow): Promise<OrderRow>;
}

export function refundsOf(db: Db, order: OrderRow): Promise<RefundRow[]> {
  return db.select().from(refunds).where(eq(refunds.orderId, order.id)).orderBy(refunds.id);
}

/** The refunds that a provider has yet to take: of these orders, or of all. */
export function waitingRefunds(
  db: Db,
  orderIds?: number[],
): Promise<{ reference: string; amount: number; createdAt: Date }[]> {
  return db
    .select({ reference: orders.reference, amount: refunds.amount, createdAt: refunds.createdAt })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .where(and(isNull(refunds.doneAt), orderIds && inArray(refunds.orderId, orderIds)));
}

export async function markRefundTried(
  db: Db,
  { id }: RefundRow,
  returnedBefore: number,
): Promise<void> {
  await db.update(refunds).set({ returnedBefore }).where(eq(refunds.id, id));
}

/** What has been paid and is not yet promised back. */
export async function refundable(db: Db, order: OrderRow): Promise<number> {
  if (order.paymentStatus === 'unpaid') return 0;
  return order.total - sum((await refundsOf(db, order)).map(({ amount }) => amount));
}

export function createRefunds(parts: {
  clock: Clock;
  invoices: Invoices;
  letters: Letters;
  events: OrderEvents;
}): Refunds {
  const { clock, invoices, letters, events } = parts;

  const complete: Refunds['complete'] = async (tx, order, refund) => {
    const [before] = await tx.select().from(refunds).where(eq(refunds.id, refund.id));
    if (before?.doneAt) return order;
    await tx.update(refunds).set({ doneAt: clock.now() }).where(eq(refunds.id, refund.id));
    const refunded = order.refunded + refund.amount;
    const status = paymentChange(order, refunded === order.total ? 'refunded' : 'partly_refunded');
    const saved = await saveOrder(tx, order, { refunded, ...status });
    await letters.refund(tx, saved, refund);
    return saved;
  };

  return {
    complete,
    async request(tx, order, { key, reason, reasonAr, isDone, lines, delivery, ...asked }) {
      if ((await refundsOf(tx, order)).some((earlier) => earlier.key === key)) return order;
      const left = await refundable(tx, order);
      const { amount = left } = asked;
      if (left === 0)
        throw new Refusal(409, 'nothing_to_refund', 'This order has no payment left to refund');
      if (amount > left)
        throw invalidField(
          'amount',
          `Only ${formatAed(left)} is left to refund`,
          'refund_too_large',
        );

      const note = await invoices.credit(tx, order.reference, { amount, reason, reasonAr });
      const values = {
        orderId: order.id,
        key,
        amount,
        reason,
        lines,
        delivery,
        creditNote: note?.number,
        createdAt: clock.now(),
      };
      const [refund] = await tx.insert(refunds).values(values).returning();
      if (isDone || order.provider === PROVIDER.cash)
        return complete(tx, order, refund as RefundRow);
      await events.emit('refund_due', tx, order);
      return order;
    },
  };
}
