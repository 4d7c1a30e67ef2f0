import type { Order } from '@afiya/contracts/cart-checkout/order';
import { DELIVERY_NAMES, PROVIDER_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import { color, fontSize, media } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { paymentNoteOf } from './wording';

const List = styled.dl({
  display: 'grid',
  gap: 24,
  paddingBlock: 24,
  borderBlock: `1px solid ${color.line}`,
  [media.tablet]: { gridTemplateColumns: '1fr 1fr' },
  dt: { marginBlockEnd: 2, color: color.muted, fontSize: fontSize.sm },
  'dd:first-of-type': { fontWeight: 500 },
  a: { display: 'inline-block', color: color.green },
});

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
    Payment: [
      order.total.amount > 0 && PROVIDER_NAMES[order.payment.provider],
      paymentNoteOf(order),
    ],
    Documents: order.documents.map(({ kind, number, url }) => (
      <a href={url} download>
        {kind === 'invoice' ? 'Tax invoice' : 'Credit note'} {number} (PDF)
      </a>
    )),
  };

  return (
    <List>
      {Object.entries(facts).map(
        ([label, lines]) =>
          lines.some(Boolean) && (
            <div key={label}>
              <dt>{label}</dt>
              {lines.filter(Boolean).map((line, index) => (
                <dd key={index}>
                  <bdi>{line}</bdi>
                </dd>
              ))}
            </div>
          ),
      )}
    </List>
  );
}
