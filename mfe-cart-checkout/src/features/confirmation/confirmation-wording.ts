import type { Order } from '@afiya/contracts/cart-checkout/order';
import { toFils } from '@afiya/contracts/common/amounts';
import { t } from '@afiya/shared-ui';

export function headlineOf({
  status,
  customer,
  cancellation,
  payment,
}: Order): [title: string, sentence: string] {
  switch (status) {
    case 'pending_payment':
      if (payment.due)
        return [
          t('Your order is ready to pay'),
          t('We are holding your items, and will confirm the order once it is paid.'),
        ];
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
    case 'delivery_failed':
      return [
        t('We could not deliver your order'),
        t('The courier still has it. We will try again, or contact you to agree a time.'),
      ];
    case 'returned':
      return [t('This order came back to us'), cancellation ?? ''];
    case 'ready_for_pickup':
      return [t('Your order is ready'), t('Give your order number at the counter.')];
    case 'delivered':
      return [t('Your order is with you'), t('Thank you for shopping with us.')];
    default:
      return [
        t('Thank you, {name}', { name: customer.first_name }),
        customer.email
          ? t('Your order is confirmed. Your receipt and invoice are on their way to {email}.', {
              email: customer.email,
            })
          : t('Your order is confirmed. Keep this link to follow it.'),
      ];
  }
}

/** A code, a subscription or Buy 1 Get 1. Null for a discount that staff gave, alone or beside that offer. */
export function discountNameOf({ coupon_code, subscription_id, items }: Order): string | null {
  if (coupon_code) return coupon_code;
  if (subscription_id) return t('Subscription');
  const isOfferAlone = items.every(
    ({ discounted_by_event, discount, total, gift_worth: gift, ...item }) => {
      const quantity = item.quantity - (gift ? 1 : 0);
      const [off, paid] = [toFils(discount.amount - (gift?.amount ?? 0)), toFils(total.amount)];
      const freeUnits = discounted_by_event ? Math.floor(quantity / 2) : 0;
      return off * quantity === (off + paid) * freeUnits;
    },
  );
  return isOfferAlone ? t('Buy 1 Get 1') : null;
}
