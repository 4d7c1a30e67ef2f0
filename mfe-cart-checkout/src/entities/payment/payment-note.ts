import type { Order } from '@afiya/contracts/cart-checkout/order';
import { formatAed, t } from '@afiya/shared-ui';

/** Only cash is known not to have been paid: a provider's confirmation may still be on its way. */
export const unpaidNoteOf = ({ payment }: Order): string =>
  payment.kind === 'cash'
    ? t('You have not been charged')
    : t('Anything you paid will be refunded');

/** Where an order's money stands. */
export function paymentNoteOf(order: Order): string {
  const { status, payment, total } = order;
  if (total.amount === 0) return t('Nothing to pay');
  if (payment.due) {
    const amount = formatAed(payment.due.amount.amount);
    return payment.due.by === 'cash'
      ? t('Please have {amount} ready', { amount })
      : t('{amount} to pay', { amount });
  }
  if (payment.refunding) return t('Your refund is on its way');
  if (payment.refunded.amount > 0)
    return t('{amount} refunded', { amount: formatAed(payment.refunded.amount) });
  if (status === 'cancelled' || status === 'returned')
    return payment.status === 'unpaid' ? unpaidNoteOf(order) : t('Your refund is on its way');
  if (payment.status !== 'unpaid')
    return payment.status === 'authorised' ? t('Approved') : t('Paid');
  return payment.kind === 'cash'
    ? t('Please have {amount} ready', { amount: formatAed(total.amount) })
    : t('Waiting for confirmation');
}
