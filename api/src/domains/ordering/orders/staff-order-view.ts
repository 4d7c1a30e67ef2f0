import { inArray } from 'drizzle-orm';
import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { ORDER_STATUSES, PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { english } from '../../../core/language/translator';
import { sum } from '../../../core/money/allocation';
import type { Invoices } from '../invoices/invoices';
import type { DescribePayment } from '../payments-port';
import { unitsOf } from './line-units';
import { refunds, type OrderRow, type RefundRow } from './order-tables';
import { canMove } from './order-transitions';
import { viewOrder } from './order-view';
import { isStuck } from './refunds';
import { hasNothingToSend, leftToRefund, restockable, unitsRefunded } from './staff-refunds';

export type ViewManaged = (db: Db, rows: OrderRow[]) => Promise<ManagedOrder[]>;

const totalOf = (some: RefundRow[]): number => sum(some.map(({ amount }) => amount));

function handlingOf(row: OrderRow, own: RefundRow[]): ManagedOrder['handling'] {
  const isUnpaid = row.paymentStatus === 'unpaid';
  const owesCash = isUnpaid && row.provider === PROVIDER.cash && row.status !== 'cancelled';
  const isEmpty = hasNothingToSend(row, own);
  const forward = ORDER_STATUSES.filter((to) => to !== 'cancelled' && to !== 'placed');
  const { paymentProblem: problem } = row;
  return {
    promised_by: row.promisedBy.toISOString(),
    next_status: isEmpty ? null : (forward.find((to) => canMove(row, to, 'operator')) ?? null),
    nothing_to_send: isEmpty,
    can_cancel: canMove(row, 'cancelled', 'operator'),
    cancel_reason: row.cancelReason,
    cash_due: fromFils(owesCash ? row.total : 0),
    refundable: fromFils(leftToRefund(row, own)),
    units_refunded: row.lines.map(({ variantId }) => unitsRefunded(own, variantId)),
    units: row.lines.map((line) => {
      const { writtenOff, ...units } = unitsOf(row, line);
      return { ...units, written_off: writtenOff, restockable: restockable(row, own, line) };
    }),
    payment_problem: problem?.needsStaff
      ? {
          step: problem.step,
          amount: fromFils(
            problem.step === 'refund'
              ? totalOf(own.filter(isStuck(problem)))
              : row.total - totalOf(own),
          ),
          reason: problem.reason,
          since: problem.since,
          is_refused: problem.isRefused,
        }
      : undefined,
    delivery_refunded: own.some(({ delivery }) => delivery),
    refunds: own.map(({ amount, reason, createdAt, doneAt, refusal, manualNote }) => ({
      amount: fromFils(amount),
      reason,
      at: createdAt.toISOString(),
      done: doneAt !== null,
      refusal: refusal ?? undefined,
      manual_note: manualNote ?? undefined,
    })),
  };
}

/** Orders as the shopper sees them, with what the staff need to handle them. */
export function createManagedView(
  invoices: Invoices,
  describePayment: DescribePayment,
): ViewManaged {
  return async (db, rows) => {
    const documents = await invoices.of(
      db,
      rows.map(({ reference }) => reference),
    );
    const ids = rows.map(({ id }) => id);
    const all = await db
      .select()
      .from(refunds)
      .where(inArray(refunds.orderId, ids))
      .orderBy(refunds.id);
    return rows.map((row) => {
      const own = all.filter(({ orderId }) => orderId === row.id);
      const refunding = totalOf(own.filter(({ doneAt }) => !doneAt));
      return {
        ...viewOrder(row, english, { documents, refunding, describePayment }),
        handling: handlingOf(row, own),
      };
    });
  };
}
