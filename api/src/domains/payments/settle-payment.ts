import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Core } from '../../core/core';
import {
  changeOrder,
  refundsOf,
  saveOrder,
  type OrderRow,
  type Orders,
  type PaymentProblem,
} from '../ordering';
import { requireProvider, type Providers } from './connect-providers';
import { recordOutsideRefunds } from './outside-refunds';
import { isCaptureDue, isForOrder } from './payment-verdict';
import { ProviderFault, type Payment, type PaymentProvider } from './providers/payment-provider';
import { createRefundSender } from './send-refunds';
import { hasProvider } from './top-up-payments';

/** A provider that fails this often in a row is shown to staff, and still tried again. */
const FAILURES_BEFORE_STAFF = 3;

/**
 * Brings the money at the provider in line with the order: closes, captures, voids or refunds.
 * It always starts from what the provider says, so it can be repeated after any failure. The caller
 * holds the order's lease. What it cannot do is left on the order, as its payment problem.
 */
export function createSettler(
  core: Core,
  orders: Orders,
  providers: Providers,
): (order: OrderRow) => Promise<void> {
  const { db, clock } = core;
  const sendRefunds = createRefundSender(core, orders);

  /** Answers with the provider's reason, if it will not give the money. */
  async function capture(
    provider: PaymentProvider,
    id: string,
    order: OrderRow,
    { state, amount, returned }: Payment,
  ): Promise<string | null> {
    if (state !== 'authorised') return `The provider says that the payment is ${state}`;
    if (order.paymentProblem?.isRefused && order.paymentProblem.step === 'capture')
      return order.paymentProblem.reason;
    try {
      await provider.authorisation?.capture(id, {
        amount: amount - returned,
        key: `${order.reference}-capture`,
        carrier: DELIVERY_NAMES[order.deliveryMethod],
        at: clock.now(),
      });
      return null;
    } catch (error) {
      if (error instanceof ProviderFault && error.isRefusal) return error.reason;
      throw error;
    }
  }

  async function settle(id: string, order: OrderRow): Promise<string | null> {
    const provider = requireProvider(providers, order.provider);
    const source = { id, topUpId: null };
    if (order.paymentStatus === 'unpaid') {
      if (order.status === 'cancelled') await provider.abandon?.(id);
      return null;
    }

    let payment = await provider.fetch(id);
    if (!isForOrder(payment, order))
      throw new ProviderFault('The payment no longer matches its order');
    let captureRefusal: string | null = null;
    const isOpen = () => payment.state !== 'captured' && payment.state !== 'voided';

    // What is owed comes off an authorisation first, so that it is never taken at all.
    if (isOpen()) payment = await sendRefunds(provider, source, order, payment);
    if (isOpen() && isCaptureDue(order, provider, clock.now())) {
      captureRefusal = await capture(provider, id, order, payment);
      payment = await provider.fetch(id);
    }
    if (!isOpen()) {
      captureRefusal = null;
      const { state } = payment;
      await changeOrder(db, order, async (tx, locked) => {
        if (locked.capture !== 'due') return locked;
        return state === 'captured'
          ? orders.receivePayment(tx, locked, 'paid')
          : saveOrder(tx, locked, { capture: null });
      });
      payment = await sendRefunds(provider, source, order, payment);
    }
    await changeOrder(db, order, (tx, locked) =>
      recordOutsideRefunds(tx, orders, locked, payment, { hasLease: true }),
    );
    return captureRefusal;
  }

  /** A top-up is captured as it is paid, so all that is left to settle is its refunds. */
  async function settleTopUps(order: OrderRow): Promise<void> {
    for (const { id: topUpId, paymentId: id, state, provider: number } of order.topUps) {
      if (!id || state !== 'paid') continue;
      const provider = requireProvider(providers, number);
      const payment = await sendRefunds(provider, { id, topUpId }, order, await provider.fetch(id));
      await changeOrder(db, order, (tx, locked) =>
        recordOutsideRefunds(tx, orders, locked, payment, { hasLease: true, topUpId }),
      );
    }
  }

  /** The problem is worked out afresh each time, so that it ends when its cause does. */
  async function noteProblem(
    stale: OrderRow,
    { captureRefusal, fault }: { captureRefusal?: string | null; fault?: ProviderFault },
  ): Promise<void> {
    await changeOrder(db, stale, async (tx, order) => {
      const before = order.paymentProblem;
      const owed = (await refundsOf(tx, order)).filter(({ doneAt }) => !doneAt);
      const refusal = owed.find((refund) => refund.refusal)?.refusal;
      const unsent = owed.some((refund) => !refund.providerRefundId);
      const provider = providers.get(order.provider);
      const isCapturing =
        order.capture === 'due' && (!provider || isCaptureDue(order, provider, clock.now()));
      const since = before?.since ?? clock.now().toISOString();
      const refused = { since, failures: 0, isRefused: true, needsStaff: true };

      let paymentProblem: PaymentProblem | null = null;
      if (refusal) paymentProblem = { ...refused, step: 'refund', reason: refusal };
      else if (captureRefusal)
        paymentProblem = { ...refused, step: 'capture', reason: captureRefusal };
      else if (fault && (unsent || isCapturing)) {
        const failures = (before?.failures ?? 0) + 1;
        paymentProblem = {
          step: unsent ? 'refund' : 'capture',
          reason: fault.reason,
          since,
          failures,
          isRefused: false,
          needsStaff:
            Boolean(before?.needsStaff) || fault.isAboutKeys || failures >= FAILURES_BEFORE_STAFF,
        };
      }
      return before || paymentProblem ? saveOrder(tx, order, { paymentProblem }) : order;
    });
  }

  return async (order) => {
    if (!hasProvider(order)) return;
    try {
      const captureRefusal = order.paymentId ? await settle(order.paymentId, order) : null;
      await settleTopUps(order);
      await noteProblem(order, { captureRefusal });
    } catch (fault) {
      if (fault instanceof ProviderFault) await noteProblem(order, { fault });
      throw fault;
    }
  };
}
