import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../core/database/database';
import { sum } from '../../core/money/allocation';
import {
  leftToRefund,
  paymentsOf,
  refundsOf,
  saveRefund,
  type OrderRow,
  type Orders,
} from '../ordering';
import type { Payment } from './providers/payment-provider';

const REASONS = {
  reason: msg('Refunded through the payment provider'),
  reasonAr: 'تم رد المبلغ عبر مزود الدفع',
};

/**
 * Puts on the books whatever the provider has returned beyond the shop's own refunds, as from its
 * dashboard. Without the lease, any refund that is owed may be on its way, so all of them count as sent.
 */
export async function recordOutsideRefunds(
  tx: Db,
  orders: Orders,
  locked: OrderRow,
  payment: Payment,
  { hasLease, topUpId = null }: { hasLease: boolean; topUpId?: number | null },
): Promise<OrderRow> {
  if (locked.paymentStatus === 'unpaid' || payment.returned === 0) return locked;
  let order = locked;
  const all = await refundsOf(tx, order);
  const own = all.filter((refund) => refund.topUpId === topUpId && refund.manualNote === null);
  const sent = own.filter((refund) => !hasLease || refund.doneAt || refund.providerRefundId);
  let surplus = payment.returned - sum(sent.map(({ amount }) => amount));
  const unknown = (payment.refunds ?? []).filter(
    ({ id, key, state }) =>
      !key && state !== 'failed' && !own.some(({ providerRefundId }) => providerRefundId === id),
  );
  /** The provider's own record of this much, so that it can be followed to its end. */
  function claim(amount: number) {
    const at = unknown.findLastIndex((each) => each.amount === amount);
    return at < 0 ? undefined : unknown.splice(at, 1)[0];
  }

  // Staff who are refused a refund may well make it in the dashboard.
  for (const refund of hasLease ? own : []) {
    if (!refund.refusal || refund.amount > surplus) continue;
    surplus -= refund.amount;
    const source = claim(refund.amount);
    await saveRefund(tx, refund, { refusal: null, providerRefundId: source?.id ?? null });
    if (source?.state !== 'pending') order = await orders.refunds.complete(tx, order, refund);
  }

  for (let count = all.length; ; count += 1) {
    const earlier = await refundsOf(tx, order);
    const room = paymentsOf(order, earlier).find((each) => each.topUpId === topUpId)?.amount ?? 0;
    const left = Math.min(surplus, room, leftToRefund(order, earlier));
    if (left <= 0) return order;
    const source = claim(Math.min(left, unknown.at(-1)?.amount ?? left));
    const amount = source?.amount ?? left;
    surplus -= amount;
    order = await orders.refund(tx, order, {
      ...REASONS,
      key: `provider-refund-${count}`,
      amount,
      topUpId,
      providerRefundId: source?.id,
      isDone: source?.state !== 'pending',
    });
  }
}
