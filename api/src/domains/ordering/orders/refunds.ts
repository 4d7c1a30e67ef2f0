import type { PaidBack } from '@afiya/contracts/backoffice/orders';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Clock } from '../../../core/clock';
import type { Db } from '../../../core/database/database';
import { sum } from '../../../core/money/allocation';
import type { Invoices } from '../invoices/invoices';
import type { OrderEmails } from './order-emails';
import type { OrderEvents } from './order-events';
import { leftToRefund, paidOf, paymentsOf, splitRefund } from './order-money';
import { creditedLines } from './order-sale';
import { paymentChange, saveOrder } from './order-store';
import {
  orders,
  refunds,
  type OrderRow,
  type PaymentProblem,
  type RefundRow,
} from './order-tables';
import type { PublishedEvents } from './published-events';

export interface RefundRequest extends Partial<
  Pick<
    RefundRow,
    'lines' | 'delivery' | 'providerRefundId' | 'isAnnounced' | 'topUpId' | 'isSurplus' | 'by'
  >
> {
  key: string;
  /** More than 0, and no more than is left. */
  amount: number;
  reason: string;
  reasonAr?: string;
  /** The money has gone back already, by the provider's own dashboard. */
  isDone?: boolean;
  /** For what was paid in cash. Without it, cash was handed back. */
  paidBack?: PaidBack;
}

/** Each takes an order that the transaction has locked. */
export interface Refunds {
  /**
   * Records a refund, a row for each payment that it comes off, and issues its credit note. A surplus
   * gets none, since it is no part of the sale. The provider is asked after the commit.
   */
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

function withRefund(
  order: OrderRow,
  { amount, isSurplus }: RefundRow,
  sign: 1 | -1,
): Partial<OrderRow> {
  if (isSurplus) return { refunded: order.refunded };
  const refunded = order.refunded + sign * amount;
  const some = refunded === paidOf(order) ? 'refunded' : 'partly_refunded';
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
    const saved = await saveOrder(tx, order, withRefund(order, refund, 1));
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
      const saved = await saveOrder(tx, order, withRefund(order, refund, -1));
      await published.refundFailed(tx, saved, refund);
      return saved;
    },

    async request(tx, before, { reasonAr, isDone, paidBack, ...values }) {
      const { key, amount, reason, isSurplus, topUpId } = values;
      const earlier = await refundsOf(tx, before);
      const payments = paymentsOf(before, earlier).filter(
        (each) => topUpId === undefined || each.topUpId === topUpId,
      );
      // A surplus undoes the latest payment, and leaves the order's own one whole if it can.
      const parts = splitRefund(isSurplus ? payments.toReversed() : payments, amount);
      const most = isSurplus ? amount : leftToRefund(before, earlier);
      if (amount <= 0 || amount > Math.min(most, sum(parts.map((part) => part.amount))))
        throw new Error(`Order ${before.id} has no ${amount} fils to refund`);
      const lines = creditedLines(before, earlier, values);
      const note = isSurplus
        ? null
        : await invoices.credit(tx, before.reference, { amount, reason, reasonAr, lines });

      let order = before;
      for (const [at, { provider, ...part }] of parts.entries()) {
        const isCash = provider === PROVIDER.cash;
        const [refund] = await tx
          .insert(refunds)
          .values({
            ...values,
            ...part,
            ...(at > 0 && { key: `${key}-${at + 1}`, lines: [], delivery: false }),
            paidBackBy: isCash ? (paidBack?.by ?? 'cash') : null,
            orderId: order.id,
            creditNote: note?.number,
            createdAt: clock.now(),
          })
          .returning();
        if (isDone || isCash)
          order = await complete(
            tx,
            order,
            refund as RefundRow,
            (isCash && paidBack?.note) || undefined,
          );
        else await events.emit('refund_due', tx, order);
      }
      return order;
    },
  };
}
