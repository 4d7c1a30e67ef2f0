import type { Order } from '@afiya/contracts/cart-checkout/order';
import { formatAed } from '@afiya/shared-ui';

/** Only cash is known not to have been paid: a provider's confirmation may still be on its way. */
export const unpaidNoteOf = ({ payment }: Order): string =>
  payment.kind === 'cash' ? 'You have not been charged' : 'Anything you paid will be refunded';

/** Where an order's money stands. */
export function paymentNoteOf(order: Order): string {
  const { status, payment, total } = order;
  if (total.amount === 0) return 'Nothing to pay';
  if (payment.refunding) return 'Your refund is on its way';
  if (payment.refunded.amount > 0) return `${formatAed(payment.refunded.amount)} refunded`;
  if (status === 'cancelled')
    return payment.status === 'unpaid' ? unpaidNoteOf(order) : 'Your refund is on its way';
  if (payment.status !== 'unpaid') return payment.status === 'authorised' ? 'Approved' : 'Paid';
  return payment.kind === 'cash'
    ? `Please have ${formatAed(total.amount)} ready`
    : 'Waiting for confirmation';
}
