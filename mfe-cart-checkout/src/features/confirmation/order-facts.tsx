import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import type { Order } from '@afiya/contracts/cart-checkout/order';
import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import { t, VisuallyHidden } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { paymentNoteOf } from '../../entities/payment/payment-note';
import { FactList } from '../../shared/fact-list';

export function OrderFacts({ order }: { order: Order }): ReactNode {
  const { store_address, shop_name, store_hours } = useSettings();
  const { address, delivery_method: method, status, parcel } = order;
  const isPromised = ['placed', 'packed', 'dispatched'].includes(status);

  const facts: Record<string, ReactNode[]> = {
    [t('Order number')]: [order.reference_number],
    [t('Delivery')]: [
      method !== 'unknown' && t(DELIVERY_NAMES[method]),
      isPromised && order.promise,
    ],
    [t('Delivering to')]: address
      ? [
          `${order.customer.first_name} ${order.customer.last_name}`,
          buildingOf(address),
          address.street,
          address.area,
          t(address.emirate),
        ]
      : [],
    [t('Collect from')]:
      method === 'pickup'
        ? [store_address || shop_name, store_hours ?? t('Open 7 days a week, 10AM to 10PM')]
        : [],
    [t('Courier')]: [
      parcel?.courier,
      parcel?.tracking_number,
      parcel?.url && (
        <a href={parcel.url} target="_blank" rel="noopener noreferrer">
          {t('Track the parcel')}
          <VisuallyHidden> {t('(opens in a new tab)')}</VisuallyHidden>
        </a>
      ),
    ],
    [t('Your note')]: [order.note],
    [t('Payment')]: [order.total.amount > 0 && order.payment.label, paymentNoteOf(order)],
    [t('Documents')]: order.documents.map(({ title = t('Document'), number, url }) => (
      <a href={url} download>
        {t('{title} {number} (PDF)', { title, number })}
      </a>
    )),
  };

  return <FactList facts={facts} />;
}
