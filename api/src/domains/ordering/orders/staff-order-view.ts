import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { english } from '../../../core/language/translator';
import { sum } from '../../../core/money/allocation';
import { stateOf } from '../../catalog';
import { readKnownBatches } from '../batches/batch-orders';
import { batchesIn, type KnownBatches } from '../batches/line-batches';
import { holdOf } from '../batches/order-hold';
import { correctableOf, versionOf } from '../corrections/plan-correction';
import { unitsInReturns } from '../returns/return-units';
import { unitsOf } from './line-units';
import { activityOf } from './order-activity';
import { cashDueOf, leftToRefund, paymentsOf } from './order-money';
import { refunds, type OrderRow, type RefundRow } from './order-tables';
import { canMove } from './order-transitions';
import { viewOrder } from './order-view';
import type { ViewSources } from './read-orders';
import { isStuck } from './refunds';
import { hasNothingToSend, restockable, unitsRefunded } from './staff-refunds';

export type ViewManaged = (db: Db, rows: OrderRow[]) => Promise<ManagedOrder[]>;

const FORWARD = ['packed', 'dispatched', 'ready_for_pickup', 'delivered'] as const;

const totalOf = (some: RefundRow[]): number => sum(some.map(({ amount }) => amount));

function viewBatches(row: OrderRow, known: KnownBatches): ManagedOrder['handling']['batches'] {
  if (row.batchIds.length === 0) return undefined;
  return row.lines.map((line) =>
    batchesIn(row, line, known).map(({ batch, quantity }) => ({
      id: batch.id,
      code: batch.code,
      expires_on: batch.expiresOn,
      state: stateOf(batch, known.today),
      quantity,
    })),
  );
}

function handlingOf(
  row: OrderRow,
  own: RefundRow[],
  known: KnownBatches,
): ManagedOrder['handling'] {
  const isEmpty = hasNothingToSend(row, own);
  const hold = holdOf(row, known);

  const { paymentProblem: problem } = row;
  return {
    promised_by: row.promisedBy.toISOString(),
    next_status:
      isEmpty || hold ? null : (FORWARD.find((to) => canMove(row, to, 'operator')) ?? null),
    nothing_to_send: isEmpty,
    can_cancel: canMove(row, 'cancelled', 'operator'),
    cancel_reason: row.cancelReason,
    cash_due: fromFils(cashDueOf(row)),
    refundable: fromFils(leftToRefund(row, own)),
    units_refunded: row.lines.map(({ variantId }) => unitsRefunded(own, variantId)),
    units: row.lines.map((line) => {
      const { writtenOff, ...units } = unitsOf(row, line);
      return { ...units, written_off: writtenOff, restockable: restockable(row, own, line) };
    }),
    batches: viewBatches(row, known),
    hold,
    payment_problem: problem?.needsStaff
      ? {
          step: problem.step,
          amount: fromFils(
            problem.step === 'refund'
              ? totalOf(own.filter(isStuck(problem)))
              : (paymentsOf(row, own)[0]?.amount ?? 0),
          ),
          reason: problem.reason,
          since: problem.since,
          is_refused: problem.isRefused,
        }
      : undefined,
    delivery_refunded: own.some(({ delivery }) => delivery),
    version: versionOf(row),
    correctable: correctableOf(row),
    units_in_returns: row.lines.map(({ variantId }) => unitsInReturns(row, variantId)),
    refunds_by_hand: paymentsOf(row, own).some(
      ({ provider, amount }) => provider === PROVIDER.cash && amount > 0,
    ),
    activity: activityOf(row, own),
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
export function createManagedView({
  invoices,
  describePayment,
  returnWindow,
}: ViewSources): ViewManaged {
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
    const window = await returnWindow(db);
    const batches = await readKnownBatches(db, rows, window.now);
    return rows.map((row) => {
      const own = all.filter(({ orderId }) => orderId === row.id);
      const refunding = totalOf(own.filter(({ doneAt }) => !doneAt));
      return {
        ...viewOrder(row, english, { documents, refunding, describePayment, window, batches }),
        handling: handlingOf(row, own, batches),
      };
    });
  };
}
