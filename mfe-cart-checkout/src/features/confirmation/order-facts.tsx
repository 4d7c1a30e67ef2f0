import type { Order } from '@afiya/contracts/cart-checkout/order';
import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import type { ReactNode } from 'react';
import { FactList } from '../../shared/fact-list';
import { paymentNoteOf } from '../../entities/payment/payment-note';

export function OrderFacts({ order }: { order: Order }): ReactNode {
  const { store_address, shop_name } = useSettings();
  const { address, delivery_method: method, status } = order;
  const isPromised = ['placed', 'packed', 'dispatched'].includes(status);

  const facts: Record<string, ReactNode[]> = {
    'Order number': [order.reference_number],
    Delivery: [method !== 'unknown' && DELIVERY_NAMES[method], isPromised && order.promise],
    'Delivering to': address
      ? [
          `${order.customer.first_name} ${order.customer.last_name}`,
          address.building,
          address.street,
          address.area,
          address.emirate,
        ]
      : [],
    'Collect from':
      method === 'pickup' ? [store_address || shop_name, 'Open 7 days a week, 10AM to 10PM'] : [],
    Payment: [order.total.amount > 0 && order.payment.label, paymentNoteOf(order)],
    Documents: order.documents.map(({ title = 'Document', number, url }) => (
      <a href={url} download>
        {title} {number} (PDF)
      </a>
    )),
  };

  return <FactList facts={facts} />;
}
