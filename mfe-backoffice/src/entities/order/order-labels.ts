import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { formatDubaiTime, type BadgeTone } from '@afiya/shared-ui';
import { shortDate, shortDay } from '../../shared/formatting';

export const STATUSES: Record<ManagedOrder['status'], { label: string; tone: BadgeTone }> = {
  pending_payment: { label: 'Awaiting payment', tone: 'neutral' },
  placed: { label: 'To pack', tone: 'warning' },
  packed: { label: 'Packed', tone: 'info' },
  dispatched: { label: 'On the way', tone: 'info' },
  ready_for_pickup: { label: 'Ready for pickup', tone: 'info' },
  delivered: { label: 'Delivered', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'danger' },
  delivery_failed: { label: 'Not delivered', tone: 'danger' },
  returned: { label: 'Came back', tone: 'neutral' },
  unknown: { label: 'In progress', tone: 'neutral' },
};

export const METHODS: Record<ManagedOrder['delivery_method'], string> = {
  standard: 'Standard',
  express: 'Express',
  pickup: 'Pickup',
  unknown: 'Delivery',
};

/** An order loses its customer's details when the account is deleted. */
export function customerName({ customer }: ManagedOrder): string {
  return `${customer.first_name} ${customer.last_name}`.trim() || 'A former customer';
}

export function unitsIn({ items }: ManagedOrder): number {
  return items.reduce((sum, { quantity }) => sum + quantity, 0);
}

export function describePayment({ payment, handling }: ManagedOrder): string {
  const isNamedByKind = payment.kind === 'cash' || payment.kind === 'card';
  const way = (isNamedByKind ? payment.kind : payment.label) || 'provider';
  if (handling.payment_problem)
    return `${handling.payment_problem.step === 'capture' ? 'Payment' : 'Refund'} is stuck`;
  if (payment.due) return payment.due.by === 'link' ? 'Payment link sent' : 'Balance due in cash';
  if (payment.refunding) return 'Refund on its way';
  const words: Record<typeof payment.status, string> = {
    unpaid: handling.cash_due.amount > 0 ? 'Cash due' : 'Not paid',
    authorised: `Approved by ${way}`,
    paid: `Paid by ${way}`,
    partly_refunded: 'Partly refunded',
    refunded: 'Refunded',
    unknown: way,
  };
  return words[payment.status];
}

export function deadlineOf(
  { handling, status }: ManagedOrder,
  now: string,
): { text: string; isLate: boolean } {
  if (status === 'ready_for_pickup') return { text: 'Waiting for the shopper', isLate: false };
  const due = handling.promised_by;
  const when = shortDate(due) === shortDate(now) ? formatDubaiTime(due) : shortDay(due);
  return due < now
    ? { text: `Late: was due ${when}`, isLate: true }
    : { text: `Due ${when}`, isLate: false };
}
