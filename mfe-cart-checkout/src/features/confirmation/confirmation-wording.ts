import type { Order } from '@afiya/contracts/cart-checkout/order';
import { t } from '@afiya/shared-ui';

export function headlineOf({
  status,
  customer,
  cancellation,
}: Order): [title: string, sentence: string] {
  switch (status) {
    case 'pending_payment':
      return [
        t('Confirming your payment'),
        t(
          'This usually takes a moment. You can leave this page: we will email you once it is through.',
        ),
      ];
    case 'cancelled':
      return [t('This order is cancelled'), cancellation ?? ''];
    case 'dispatched':
      return [t('Your order is on its way'), t('It has left us and is with the courier.')];
    case 'ready_for_pickup':
      return [t('Your order is ready'), t('Give your order number at the counter.')];
    case 'delivered':
      return [t('Your order is with you'), t('Thank you for shopping with us.')];
    default:
      return [
        t('Thank you, {name}', { name: customer.first_name }),
        t('Your order is confirmed. Your receipt and invoice are on their way to {email}.', {
          email: customer.email,
        }),
      ];
  }
}
