import { and, eq, inArray, isNull } from 'drizzle-orm';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Clock } from '../../../core/clock';
import type { Db } from '../../../core/database/database';
import type { Invoices } from '../invoices/invoices';
import type { OrderEmails } from './order-emails';
import type { OrderEvents } from './order-events';
import { paymentChange, saveOrder } from './order-store';
import {
  orders,
  refunds,
  type OrderRow,
  type PaymentProblem,
  type RefundRow,
} from './order-tables';
import type { PublishedEvents } from './published-events';
import { leftToRefund } from './staff-refunds';

export interface RefundRequest extends Partial<
  Pick<RefundRow, 'lines' | 'delivery' | 'providerRefundId' | 'isAnnounced'>
> {
  key: string;
  /** More than 0, and no more than is left. */
  amount: number;
  reason: string;
  reasonAr?: string;
  /** The money has gone back already, by the provider's own dashboard. */
  isDone?: boolean;
}

/** Each takes an order that the transaction has locked. */
export interface Refunds {
  /** Records a refund and issues its credit note. The provider is asked after the commit. */
  request(tx: Db, order: OrderRow, request: RefundRequest): Promise<OrderRow>;
  /** With a note, staff have given the money back some other way than through the provider. */
  complete(tx: Db, order: OrderRow, refund: RefundRow, manualNote?: string): Promise<OrderRow>;
  /** The provider will not make it, or has taken it back. It is owed, and waits for staff. */
  fail(tx: Db, order: OrderRow, refund: RefundRow, refusal: string): Promise<OrderRow>;
}

export function refundsOf(db: Db, order: OrderRow): Promise<RefundRow[]> {
  return db.select().from(refunds).where(eq(refunds.orderId, order.id)).orderBy(refunds.id);
}

/** The refunds that have yet to reach the shopper: of these orders, or of all. */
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

export async function saveRefund(
  db: Db,
  { id }: RefundRow,
  values: Partial<RefundRow>,
): Promise<void> {
  await db.update(refunds).set(values).where(eq(refunds.id, id));
}

export async function refundable(db: Db, order: OrderRow): Promise<number> {
  return leftToRefund(order, await refundsOf(db, order));
}

/** Tells the refunds that a payment problem is about. */
export function isStuck({ isRefused }: PaymentProblem): (refund: RefundRow) => boolean {
  return ({ refusal, doneAt, providerRefundId }) =>
    isRefused ? refusal !== null : !doneAt && !providerRefundId;
}

function withRefunded(order: OrderRow, refunded: number): Partial<OrderRow> {
  const some = refunded === order.total ? 'refunded' : 'partly_refunded';
  return { refunded, ...paymentChange(order, refunded === 0 ? 'paid' : some) };
}

export function createRefunds(parts: {
  clock: Clock;
  invoices: Invoices;
  emails: OrderEmails;
  events: OrderEvents;
  published: PublishedEvents;
}): Refunds {
  const { clock, invoices, emails, events, published } = parts;
  const reread = async (tx: Db, { id }: RefundRow) =>
    (await tx.select().from(refunds).where(eq(refunds.id, id)))[0] as RefundRow;

  const complete: Refunds['complete'] = async (tx, order, stale, manualNote) => {
    const refund = await reread(tx, stale);
    if (refund.doneAt) return order;
    const ended = { doneAt: clock.now(), refusal: null, manualNote: manualNote ?? null };
    await saveRefund(tx, refund, ended);
    const saved = await saveOrder(tx, order, withRefunded(order, order.refunded + refund.amount));
    await published.refunded(tx, saved, refund);
    if (!refund.isAnnounced) await emails.refund(tx, saved, { ...refund, ...ended });
    return saved;
  };

  return {
    complete,

    async fail(tx, order, stale, refusal) {
      const refund = await reread(tx, stale);
      await saveRefund(tx, refund, {
        refusal,
        doneAt: null,
        // The next try is a new refund to the provider, and the shopper hears when it is made.
        tries: refund.tries + 1,
        providerRefundId: null,
        returnedBefore: null,
        isAnnounced: false,
      });
      if (!refund.doneAt) return order;
      const saved = await saveOrder(tx, order, withRefunded(order, order.refunded - refund.amount));
      await published.refundFailed(tx, saved, refund);
      return saved;
    },

    async request(tx, order, { reasonAr, isDone, ...values }) {
      const { amount, reason } = values;
      if (amount <= 0 || amount > (await refundable(tx, order)))
        throw new Error(`Order ${order.id} has no ${amount} fils to refund`);
      const note = await invoices.credit(tx, order.reference, { amount, reason, reasonAr });
      const [refund] = await tx
        .insert(refunds)
        .values({ ...values, orderId: order.id, creditNote: note?.number, createdAt: clock.now() })
        .returning();
      if (isDone || order.provider === PROVIDER.cash)
        return complete(tx, order, refund as RefundRow);
      await events.emit('refund_due', tx, order);
      return order;
    },
  };
}
