import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { sum } from '../../../core/money/allocation';
import { vatWithin } from '../../../core/money/vat';
import type { OrderRow, RefundRow } from './order-tables';
import { isCalledOff } from './order-transitions';

// What an order has been paid and is still owed, in fils. Nothing here reads or writes.

/** What the order's own payment is for. A correction changes the total, and not this. */
export const chargeOf = ({
  charged,
  total,
}: Pick<OrderRow, 'total'> & Partial<Pick<OrderRow, 'charged'>>): number => charged ?? total;

/** How much of the total the shop has had, whatever it has refunded of that since. */
export const paidOf = ({ paymentStatus, total, balance, formerNumber }: OrderRow): number =>
  paymentStatus === 'unpaid' || formerNumber ? 0 : total - balance;

/** What the courier or the counter has to collect. */
export function cashDueOf(order: OrderRow): number {
  if (isCalledOff(order)) return 0;
  if (order.paymentStatus === 'unpaid') return order.provider === PROVIDER.cash ? order.total : 0;
  return order.balanceBy === 'cash' ? order.balance : 0;
}

/** What the order's payment link asks for. */
export function linkDueOf(order: OrderRow): number {
  if (order.status === 'pending_payment') return order.payBy ? order.total : 0;
  return !isCalledOff(order) && order.balanceBy === 'link' ? order.balance : 0;
}

export const payPath = ({ reference }: OrderRow, token: string): string =>
  `/api/orders/${reference}/pay?token=${token}`;

/** What has been paid and is not yet promised back. */
export function leftToRefund(order: OrderRow, earlier: RefundRow[]): number {
  return paidOf(order) - sum(earlier.map(({ amount, isSurplus }) => (isSurplus ? 0 : amount)));
}

export interface RefundPart {
  /** Null for the order's own payment. */
  topUpId: number | null;
  provider: number;
  amount: number;
}

/** The order's payments, oldest first, each with what has not gone back of it. */
export function paymentsOf(order: OrderRow, earlier: RefundRow[]): RefundPart[] {
  const own = {
    topUpId: null,
    provider: order.provider,
    amount: order.paymentStatus === 'unpaid' ? 0 : chargeOf(order),
  };
  const further = order.topUps.flatMap(({ id, provider, amount, state }) =>
    state === 'paid' ? [{ topUpId: id, provider, amount }] : [],
  );
  return [own, ...further].map((payment) => ({
    ...payment,
    amount:
      payment.amount -
      sum(earlier.map(({ topUpId, amount }) => (topUpId === payment.topUpId ? amount : 0))),
  }));
}

/** Takes an amount from the payments in turn. */
export function splitRefund(payments: RefundPart[], amount: number): RefundPart[] {
  let left = amount;
  return payments.flatMap((payment) => {
    const share = Math.min(left, payment.amount);
    left -= share;
    return share > 0 ? [{ ...payment, amount: share }] : [];
  });
}

/** The VAT inside a delivery fee, of which a part may be the fee for cash. The invoice has a line for each. */
export const feeVatOf = ({
  deliveryFee,
  cashFee,
}: Pick<OrderRow, 'deliveryFee' | 'cashFee'>): number =>
  vatWithin(deliveryFee - cashFee) + vatWithin(cashFee);
