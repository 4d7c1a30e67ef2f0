import type { Order } from '@afiya/contracts/cart-checkout/order';

export function headlineOf({
  status,
  customer,
  cancellation,
}: Order): [title: string, sentence: string] {
  switch (status) {
    case 'pending_payment':
      return [
        'Confirming your payment',
        'This usually takes a moment. You can leave this page: we will email you once it is through.',
      ];
    case 'cancelled':
      return ['This order is cancelled', cancellation ?? ''];
    case 'dispatched':
      return ['Your order is on its way', 'It has left us and is with the courier.'];
    case 'ready_for_pickup':
      return ['Your order is ready', 'Give your order number at the counter.'];
    case 'delivered':
      return ['Your order is with you', 'Thank you for shopping with us.'];
    default:
      return [
        `Thank you, ${customer.first_name}`,
        `Your order is confirmed. Your receipt and invoice are on their way to ${customer.email}.`,
      ];
  }
}
