import { DAY, HOUR, later, MINUTE } from '../../core/dubai-time';
import { chargeOf, isCalledOff, type CancelReason, type OrderRow } from '../ordering';
import type { Payment, PaymentProvider } from './providers/payment-provider';

const HOLD_MINUTES = 45;
/** Tamara lets an approved payment wait this long. */
const WATCH_AFTER_CANCELLING = 72 * HOUR;
/** Providers capture by themselves after 21 days. */
const CAPTURE_AT_THE_LATEST = 20 * DAY;

type OrderState = Pick<OrderRow, 'status' | 'paymentStatus' | 'createdAt'> &
  Partial<Pick<OrderRow, 'offSession' | 'capture' | 'payBy'>>;

export type Verdict =
  { receive: 'authorised' | 'paid' } | { cancel: CancelReason } | { reopen: true } | null;

export const isOver = (payment: Payment | null): boolean =>
  ['declined', 'abandoned', 'voided'].includes(payment?.state ?? '');

export function isForOrder(
  payment: Payment,
  order: Pick<OrderRow, 'total' | 'reference'> & Partial<Pick<OrderRow, 'charged'>>,
): boolean {
  return (
    payment.amount === chargeOf(order) &&
    payment.currency === 'AED' &&
    payment.reference === order.reference
  );
}

/**
 * The one transition that a provider's word calls for, if any. `payment` is null when there is no
 * word to trust. An old word asks for nothing, so they may arrive in any order.
 */
export function verdictOn(order: OrderState, payment: Payment | null, now: Date): Verdict {
  const state = payment?.state;
  const isUnpaid = order.paymentStatus === 'unpaid';
  if (state === 'captured' && (isUnpaid || order.capture === 'due')) return { receive: 'paid' };
  if (state === 'authorised' && isUnpaid) return { receive: 'authorised' };
  if (order.status !== 'pending_payment') return null;
  // A payment link outlives the provider's pages, and opens another when it is followed again.
  if (order.payBy && now < order.payBy) return isOver(payment) ? { reopen: true } : null;
  if (state === 'declined')
    return { cancel: payment?.needsShopper ? 'unauthenticated' : 'declined' };
  // Ending it unheard could leave a charge behind, and its subscription would then make another.
  if (order.offSession && !payment) return null;
  if (now >= later(order.createdAt, HOLD_MINUTES * MINUTE)) return { cancel: 'expired' };
  return state === 'abandoned' || state === 'voided' ? { cancel: 'abandoned' } : null;
}

/** No look is put off for longer, so a later one was set by a clock that ran fast. */
export const latestReconcileAt = (now: Date): Date => later(now, HOUR + MINUTE);

/** When to ask the provider again, or null if there is nothing left to learn. */
export function nextReconcileAt(
  order: OrderState & Pick<OrderRow, 'paymentId'>,
  payment: Payment | null,
  now: Date,
): Date | null {
  if (order.status === 'pending_payment') return now;
  if (order.capture === 'due' && order.paymentStatus !== 'refunded') return later(now, HOUR);
  // It may yet fail, and that webhook be lost.
  if (payment?.refunds?.some(({ state }) => state === 'pending')) return later(now, HOUR);
  if (order.paymentStatus !== 'unpaid' || !order.paymentId) return null;
  return isOver(payment) || now >= later(order.createdAt, WATCH_AFTER_CANCELLING)
    ? null
    : later(now, 5 * MINUTE);
}

export function isCaptureDue(order: OrderState, provider: PaymentProvider, now: Date): boolean {
  if (order.capture !== 'due' || isCalledOff(order)) return false;
  const hasLeft = order.status !== 'placed' && order.status !== 'packed';
  return (
    provider.authorisation?.captureOn === 'placing' ||
    hasLeft ||
    now >= later(order.createdAt, CAPTURE_AT_THE_LATEST)
  );
}
