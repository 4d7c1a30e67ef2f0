import type { Order } from '@afiya/contracts/cart-checkout/order';
import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import { Bdi, color, Price, rich, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { AddressLines } from '../../entities/address/address-lines';
import { ItemLine, ItemLines } from '../../entities/product/item-lines';
import { OrderReturns } from '../../entities/return/order-returns';
import { FieldPair } from '../../shared/forms/form';
import { Panel } from '../../shared/layout/panel';
import { OrderTotals } from './order-totals';

const PAYMENT_STATUSES: Record<Order['payment']['status'], string> = {
  unpaid: t('Not paid'),
  authorised: t('Approved'),
  paid: t('Paid'),
  partly_refunded: t('Partly refunded'),
  refunded: t('Refunded'),
  unknown: '',
};

const Document = styled.a({ justifySelf: 'start', color: color.green, fontWeight: 500 });

const Note = styled(Text)({ overflowWrap: 'anywhere' });

function paymentState({ payment, status, delivery_method, total, former_number }: Order): string {
  // The old shop may never have marked a cash order as paid.
  if (former_number) return payment.status === 'unpaid' ? '' : PAYMENT_STATUSES[payment.status];
  if (payment.refunding) return t('Your refund is on its way');
  if (payment.due && payment.status !== 'unpaid') return t('Partly paid');
  const isCalledOff = status === 'cancelled' || status === 'returned';
  const isCashDue = payment.kind === 'cash' && payment.status === 'unpaid' && !isCalledOff;
  if (isCashDue)
    return delivery_method === 'pickup' ? t('Pay when you collect') : t('Pay when it arrives');
  const isHeld = payment.status === 'paid' || payment.status === 'authorised';
  if (isCalledOff && isHeld && total.amount > 0) return t('Your refund is on its way');
  return PAYMENT_STATUSES[payment.status];
}

export function OrderDetails({ order }: { order: Order }): ReactNode {
  const { store_address } = useSettings();
  const { address, customer, delivery_method: method } = order;
  return (
    <>
      <OrderReturns order={order} />
      <Panel title={t('Items')}>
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
        <Panel title={method === 'unknown' ? t('Delivery') : t(DELIVERY_NAMES[method])}>
          {address?.emirate ? (
            <AddressLines address={address} />
          ) : (
            <Text>
              <Bdi>{address?.street ?? store_address}</Bdi>
            </Text>
          )}
          <Text size="sm" tone="muted">
            <bdi>{`${customer.first_name} ${customer.last_name}`}</bdi> ·{' '}
            <bdi>{customer.phone_number}</bdi>
          </Text>
          {order.note && (
            <Note size="sm">{rich('Your note: {note}', { note: <bdi>{order.note}</bdi> })}</Note>
          )}
        </Panel>
        <Panel title={t('Payment')}>
          <div>
            <Text strong>{order.payment.label}</Text>
            <Text tone="muted">{paymentState(order)}</Text>
          </div>
          <Stack gap={8}>
            {order.documents.map(({ title = t('Document'), number, url }) => (
              <Document key={number} href={url} download>
                {t('{title} {number} (PDF)', { title, number })}
              </Document>
            ))}
          </Stack>
        </Panel>
      </FieldPair>
    </>
  );
}
