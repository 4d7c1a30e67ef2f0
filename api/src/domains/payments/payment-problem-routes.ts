import {
  retryPayment,
  settlePaymentByHand,
  type ManagedOrder,
} from '@afiya/contracts/backoffice/orders';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import { notFound, Refusal } from '../../core/http/refusal';
import type { Enqueue } from '../../core/jobs/jobs';
import {
  changeOrder,
  findOrder,
  isStuck,
  refundsOf,
  saveOrder,
  saveRefund,
  withLease,
  type OrderRow,
  type Orders,
} from '../ordering';
import { ProviderFault } from './providers/payment-provider';

interface Uses {
  orders: Orders;
  settle(order: OrderRow): Promise<void>;
  settleLater: Enqueue<{ reference: string }>;
}

/** What staff can do about a refund or a capture that the provider will not make. */
export function servePaymentProblems(
  { routes, db }: Core,
  { orders, settle, settleLater }: Uses,
): void {
  const reread = async ({ reference }: OrderRow) => (await findOrder(db, reference)) as OrderRow;

  /** A provider's fault is not thrown: it is left on the order, which is the answer. */
  async function trySettling(order: OrderRow): Promise<OrderRow> {
    await settle(order).catch(async (error: unknown) => {
      if (!(error instanceof ProviderFault)) throw error;
      await settleLater(db, { reference: order.reference });
    });
    return reread(order);
  }

  async function onProblem(reference: string, work: (order: OrderRow) => Promise<OrderRow>) {
    const found = await findOrder(db, reference);
    if (!found) throw notFound('Order not found');
    const order = await withLease(db, found.reference, (leased) => {
      if (leased.paymentProblem) return work(leased);
      throw new Refusal(409, 'nothing_to_settle', "This order's payment is settled already");
    });
    return { data: (await orders.viewManaged(db, [order]))[0] as ManagedOrder };
  }

  async function forgetRefusals(tx: Db, order: OrderRow): Promise<OrderRow> {
    for (const refund of await refundsOf(tx, order))
      if (refund.refusal) await saveRefund(tx, refund, { refusal: null });
    const paymentProblem = order.paymentProblem && { ...order.paymentProblem, isRefused: false };
    return saveOrder(tx, order, { paymentProblem });
  }

  async function settleByHand(tx: Db, locked: OrderRow, note: string): Promise<OrderRow> {
    const problem = locked.paymentProblem;
    if (!problem) return locked;
    let order = await saveOrder(tx, locked, { paymentProblem: null });
    await settleLater(tx, { reference: order.reference });
    if (problem.step === 'capture')
      return saveOrder(tx, await orders.receivePayment(tx, order, 'paid'), { capture: 'manual' });
    for (const refund of (await refundsOf(tx, order)).filter(isStuck(problem)))
      order = await orders.refunds.complete(tx, order, refund, note);
    return order;
  }

  routes.serve(retryPayment, ({ params, logAs }) =>
    onProblem(params.reference, async (before) => {
      const order = await trySettling(await changeOrder(db, before, forgetRefusals));
      const outcome = order.paymentProblem?.reason ?? 'the provider took it';
      logAs(
        `Tried the ${before.paymentProblem?.step} of order ${order.reference} again: ${outcome}`,
      );
      return order;
    }),
  );

  routes.serve(settlePaymentByHand, ({ params, body: { note }, logAs }) =>
    onProblem(params.reference, async (before) => {
      logAs(
        `Marked the ${before.paymentProblem?.step} of order ${before.reference} as settled: ${note}`,
      );
      // Only a look, since a refused step is not sent again. It may have been made in the dashboard.
      const order = before.paymentProblem?.isRefused ? await trySettling(before) : before;
      return changeOrder(db, order, (tx, locked) => settleByHand(tx, locked, note));
    }),
  );
}
