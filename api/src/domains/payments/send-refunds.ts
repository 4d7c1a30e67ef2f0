import type { Core } from '../../core/core';
import { HOUR, later } from '../../core/dubai-time';
import {
  changeOrder,
  isCalledOff,
  refundsOf,
  saveOrder,
  saveRefund,
  type OrderRow,
  type Orders,
  type RefundRow,
} from '../ordering';
import {
  ProviderFault,
  type Payment,
  type PaymentProvider,
  type ProviderRefund,
} from './providers/payment-provider';

const PAID_ELSEWHERE =
  'This order was paid outside the provider, so the money has to go back the same way';

type Outcome = Pick<ProviderRefund, 'state' | 'reason'> & { id?: string };

/** A provider answers a key that it has seen as it did the first time, so a refused one is spent. */
export function keyOf({ reference }: OrderRow, { id, tries }: RefundRow): string {
  return `${reference}-refund-${id}${tries > 0 ? `-${tries}` : ''}`;
}

/** One of an order's payments: its id at the provider, and which top-up it is, if any. */
export interface Source {
  id: string;
  topUpId: number | null;
}

/** Sends a payment's owed refunds, and follows the unfinished ones. Answers with the payment after it. */
export function createRefundSender(
  { db, clock }: Core,
  { refunds }: Orders,
): (
  provider: PaymentProvider,
  source: Source,
  order: OrderRow,
  payment: Payment,
) => Promise<Payment> {
  async function record(order: OrderRow, refund: RefundRow, outcome: Outcome): Promise<void> {
    await changeOrder(db, order, async (tx, locked) => {
      if (outcome.state === 'failed')
        return refunds.fail(tx, locked, refund, outcome.reason ?? 'The provider gave no reason');
      if (outcome.id) await saveRefund(tx, refund, { providerRefundId: outcome.id });
      if (outcome.state === 'done') return refunds.complete(tx, locked, refund);
      return saveOrder(tx, locked, { reconcileAt: locked.reconcileAt ?? later(clock.now(), HOUR) });
    });
  }

  /** Null when it has to wait for the capture. */
  async function send(
    provider: PaymentProvider,
    id: string,
    { order, refund, payment }: { order: OrderRow; refund: RefundRow; payment: Payment },
  ): Promise<Outcome | null> {
    const { state, returned } = payment;
    if (order.capture === 'manual' && state !== 'captured')
      return { state: 'failed', reason: PAID_ELSEWHERE };
    const amount = Math.min(refund.amount, payment.amount - returned);
    // A provider that lists its refunds has been asked by key. For the others, the sum has to tell.
    const wentThrough =
      !payment.refunds &&
      refund.returnedBefore !== null &&
      returned >= refund.returnedBefore + refund.amount;
    // An authorisation that has lapsed took nothing.
    const tookNothing = state === 'abandoned' || state === 'declined';
    if (amount <= 0 || wentThrough || tookNothing) return { state: 'done' };

    const { authorisation } = provider;
    const isCancelled = isCalledOff(order);
    if (state !== 'captured' && !isCancelled && !authorisation?.cancelsInPart) return null;
    await saveRefund(db, refund, { returnedBefore: returned });
    try {
      if (state === 'captured')
        return await provider.refund(id, {
          amount,
          key: keyOf(order, refund),
          reference: order.reference,
          reason: refund.reason,
        });
      await authorisation?.cancel(id, isCancelled ? payment.amount - returned : amount);
      return { state: 'done' };
    } catch (error) {
      if (!(error instanceof ProviderFault && error.isRefusal)) throw error;
      return { state: 'failed', reason: error.reason };
    }
  }

  return async (provider, { id, topUpId }, order, fetched) => {
    let payment = fetched;
    for (const refund of await refundsOf(db, order)) {
      if (refund.topUpId !== topUpId || refund.refusal || refund.manualNote !== null) continue;
      // Even a refund that was done can come back, as when the card has been closed.
      const known = payment.refunds?.find(
        (each) => each.id === refund.providerRefundId || each.key === keyOf(order, refund),
      );
      if (known) await record(order, refund, known);
      if (known || refund.doneAt || refund.providerRefundId) continue;
      const outcome = await send(provider, id, { order, refund, payment });
      if (!outcome) continue;
      await record(order, refund, outcome);
      payment = await provider.fetch(id);
    }
    return payment;
  };
}
