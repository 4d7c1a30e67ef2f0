import type { Order } from '@afiya/contracts/cart-checkout/order';
import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import { color, Price, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { FieldPair } from '../../shared/forms/form';
import { Panel } from '../../shared/layout/panel';
import { AddressLines } from '../../entities/address/address-lines';
import { ItemLine, ItemLines } from '../../entities/product/item-lines';
import { OrderTotals } from './order-totals';

const PAYMENT_STATUSES: Record<Order['payment']['status'], string> = {
  unpaid: 'Not paid',
  authorised: 'Approved',
  paid: 'Paid',
  partly_refunded: 'Partly refunded',
  refunded: 'Refunded',
  unknown: '',
};

const Document = styled.a({ justifySelf: 'start', color: color.green, fontWeight: 500 });

function paymentState({ payment, status, delivery_method, total }: Order): string {
  if (payment.refunding) return 'Your refund is on its way';
  const isCashDue =
    payment.kind === 'cash' && payment.status === 'unpaid' && status !== 'cancelled';
  if (isCashDue)
    return delivery_method === 'pickup' ? 'Pay when you collect' : 'Pay when it arrives';
  const isHeld = payment.status === 'paid' || payment.status === 'authorised';
  if (status === 'cancelled' && isHeld && total.amount > 0) return 'Your refund is on its way';
  return PAYMENT_STATUSES[payment.status];
}

export function OrderDetails({ order }: { order: Order }): ReactNode {
  const { store_address } = useSettings();
  const { address, customer, delivery_method: method } = order;
  return (
    <>
      <Panel title="Items">
        <ItemLines>
          {order.items.map((item) => (
            <ItemLine
              key={item.variant.id}
              item={item}
              aside={<Price amount={item.total.amount + item.discount.amount} />}
            />
          ))}
        </ItemLines>
        <OrderTotals order={order} />
      </Panel>
      <FieldPair>
        <Panel title={method === 'unknown' ? 'Delivery' : DELIVERY_NAMES[method]}>
          {address ? <AddressLines address={address} /> : <Text dir="auto">{store_address}</Text>}
          <Text size="sm" tone="muted">
            <bdi>{`${customer.first_name} ${customer.last_name}`}</bdi> ·{' '}
            <bdi>{customer.phone_number}</bdi>
          </Text>
        </Panel>
        <Panel title="Payment">
          <div>
            <Text strong>{order.payment.label}</Text>
            <Text tone="muted">{paymentState(order)}</Text>
          </div>
          <Stack gap={8}>
            {order.documents.map(({ title = 'Document', number, url }) => (
              <Document key={number} href={url} download>{`${title} ${number} (PDF)`}</Document>
            ))}
          </Stack>
        </Panel>
      </FieldPair>
    </>
  );
}
