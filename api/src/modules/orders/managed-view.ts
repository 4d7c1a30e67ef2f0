import { inArray } from 'drizzle-orm';
import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { ORDER_STATUSES, PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../database/database';
import { sum } from '../../money/shares';
import type { Invoices } from '../invoices';
import { unitsRefunded } from './line-refunds';
import { refunds, type OrderRow, type RefundRow } from './tables';
import { canMove } from './transitions';
import { viewOrder } from './view';

export type ViewManaged = (db: Db, rows: OrderRow[]) => Promise<ManagedOrder[]>;

const totalOf = (some: RefundRow[]): number => sum(some.map(({ amount }) => amount));

function handlingOf(row: OrderRow, own: RefundRow[]): ManagedOrder['handling'] {
  const isUnpaid = row.paymentStatus === 'unpaid';
  const owesCash = isUnpaid && row.provider === PROVIDER.cash && row.status !== 'cancelled';
  return {
    promised_by: row.promisedBy.toISOString(),
    next_status:
      ORDER_STATUSES.find((to) => to !== 'cancelled' && canMove(row, to, 'operator')) ?? null,
    can_cancel: canMove(row, 'cancelled', 'operator'),
    cancel_reason: row.cancelReason,
    cash_due: fromFils(owesCash ? row.total : 0),
    refundable: fromFils(isUnpaid ? 0 : row.total - totalOf(own)),
    units_refunded: row.lines.map(({ variantId }) => unitsRefunded(own, variantId)),
    delivery_refunded: own.some(({ delivery }) => delivery),
    refunds: own.map(({ amount, reason, createdAt, doneAt }) => ({
      amount: fromFils(amount),
      reason,
      at: createdAt.toISOString(),
      done: doneAt !== null,
    })),
  };
}

/** Orders as the shopper sees them, with what the staff need to handle them. */
export function createManagedView(invoices: Invoices): ViewManaged {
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
      const waiting = totalOf(own.filter(({ doneAt }) => !doneAt));
      return { ...viewOrder(row, documents, waiting), handling: handlingOf(row, own) };
    });
  };
}
