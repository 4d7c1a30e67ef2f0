import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '../../core/core';
import type { Enqueue } from '../../core/jobs/jobs';
import { sum } from '../../core/money/allocation';
import {
  lockOrder,
  readOrdersToReconcile,
  saveOrder,
  type OrderRow,
  type Orders,
} from '../ordering';
import type { Providers } from './connect-providers';
import { recordOutsideRefunds } from './outside-refunds';
import {
  isCaptureDue,
  isForOrder,
  latestReconcileAt,
  nextReconcileAt,
  verdictOn,
} from './payment-verdict';
import { ProviderFault, type Payment, type PaymentProvider } from './providers/payment-provider';
import { applyTopUps, fetchTopUps, isAwaitingTopUp } from './top-up-payments';

const BRIEF_LOOK_MS = 3000;
const SWEEP_SIZE = 400;
const SWEEP_LANES = 8;

export interface Reconciler {
  /**
   * What a return URL, a webhook and the sweep all do: fetch the payment and make the transition
   * that it calls for. A provider's fault is answered, not thrown, since the hold must end anyway.
   */
  reconcile(order: OrderRow): Promise<{ order: OrderRow; fault: ProviderFault | null }>;
  /** The same for a person who is waiting: a slow provider's answer is dealt with when it comes. */
  lookBriefly(order: OrderRow): Promise<void>;
  sweep(): Promise<void>;
}

export function createReconciler(
  { db, clock, log }: Core,
  {
    orders,
    providers,
    settleLater,
  }: { orders: Orders; providers: Providers; settleLater: Enqueue<{ reference: string }> },
): Reconciler {
  async function look(
    provider: PaymentProvider,
    id: string,
    order: OrderRow,
  ): Promise<Payment | null> {
    const payment = await provider.fetch(id);
    if (!isForOrder(payment, order)) {
      const { amount, currency, state } = payment;
      log.error(
        { orderId: order.id, amount, currency, state },
        'A payment does not match its order',
      );
      return null;
    }
    if (payment.state !== 'approved') return payment;
    // Even for a cancelled order: an approved payment cannot be let go until it is authorised.
    await provider.authorisation?.authorise?.(id);
    return provider.fetch(id);
  }

  const reconcile: Reconciler['reconcile'] = async (stale) => {
    const provider = providers.get(stale.provider);
    let payment: Payment | null = null;
    let topUps = new Map<number, Payment>();
    let fault: ProviderFault | null = null;
    try {
      if (provider && stale.paymentId) payment = await look(provider, stale.paymentId, stale);
      topUps = await fetchTopUps(providers, stale);
    } catch (err) {
      if (!(err instanceof ProviderFault)) throw err;
      log.warn({ err, orderId: stale.id }, 'A payment could not be fetched');
      fault = err;
    }

    return db.transaction(async (tx) => {
      const now = clock.now();
      let order = await lockOrder(tx, stale);
      // A payment link may have opened another page since.
      if (order.paymentId !== stale.paymentId) payment = null;
      order = await applyTopUps(tx, orders, order, topUps, now);
      const verdict = verdictOn(order, payment, now);
      if (verdict && 'receive' in verdict)
        order = await orders.receivePayment(tx, order, verdict.receive);
      if (verdict && 'cancel' in verdict) order = await orders.cancel(tx, order, verdict.cancel);
      if (verdict && 'reopen' in verdict)
        order = await saveOrder(tx, order, { paymentId: null, paymentUrl: null });

      if (payment)
        order = await recordOutsideRefunds(tx, orders, order, payment, { hasLease: false });

      const isCapturing = provider && isCaptureDue(order, provider, now);
      const seen = [...(payment ? [payment] : []), ...topUps.values()];
      const hasRefundNews =
        seen.length > 0 &&
        order.paymentStatus !== 'unpaid' &&
        (sum(seen.map(({ returned }) => returned)) !== order.refunded ||
          seen.some(({ refunds }) => refunds?.length));
      const reconcileAt = isAwaitingTopUp(order) ? now : nextReconcileAt(order, payment, now);
      if (isCapturing || hasRefundNews) await settleLater(tx, { reference: order.reference });
      return {
        order: await saveOrder(tx, order, { reconcileAt }),
        fault,
      };
    });
  };

  return {
    reconcile,
    async lookBriefly(order) {
      await Promise.race([reconcile(order), sleep(BRIEF_LOOK_MS, null, { ref: false })]);
    },
    async sweep() {
      const now = clock.now();
      const due = await readOrdersToReconcile(db, {
        now,
        latest: latestReconcileAt(now),
        limit: SWEEP_SIZE,
      });
      async function lane(): Promise<void> {
        for (let order = due.shift(); order; order = due.shift()) {
          const orderId = order.id;
          await reconcile(order).catch((err: unknown) =>
            log.error({ err, orderId }, 'An order could not be reconciled'),
          );
        }
      }
      await Promise.all(Array.from({ length: SWEEP_LANES }, lane));
    },
  };
}
