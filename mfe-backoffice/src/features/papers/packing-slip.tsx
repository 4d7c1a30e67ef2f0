import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { useSettings } from '@afiya/platform';
import { color, Eyebrow, font, formatAed, formatDubaiDate, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { describeLine } from '../../entities/batch/batch-labels';
import { OrderAddress } from '../../entities/order/order-address';
import { customerName, METHODS } from '../../entities/order/order-labels';
import { MutedText } from '../../shared/layout/panel';
import { Barcode } from './barcode';
import { Paper } from './paper';

const Logo = styled.img({
  display: 'block',
  maxInlineSize: 180,
  maxBlockSize: 48,
  marginBlockEnd: 6,
});

const Cash = styled.p({
  padding: '12px 20px',
  border: `2px solid ${color.ink}`,
  '& b': { display: 'block', font: `500 1.8rem/1.2 ${font.heading}` },
});

const NOT_TO_SEND: Partial<Record<ManagedOrder['status'], string>> = {
  cancelled: 'Cancelled',
  returned: 'Came back',
  delivered: 'Delivered already',
  pending_payment: 'Not paid yet',
};

export function whyNotToSend({
  handling,
  status,
  payment,
  former_number,
}: ManagedOrder): string | undefined {
  if (former_number) return 'Imported';
  if (handling.nothing_to_send) return 'Refunded';
  if (handling.hold) return 'Held for its batch';
  return NOT_TO_SEND[status] ?? (payment.due?.by === 'link' ? 'Not paid in full' : undefined);
}

export function PackingSlip({
  order,
  heading: Heading = 'h1',
}: {
  order: ManagedOrder;
  heading?: 'h1' | 'h2';
}): ReactNode {
  const shop = useSettings();
  const { handling } = order;
  const cash = handling.cash_due.amount;
  const whyOff = whyNotToSend(order);
  return (
    <Paper>
      <Row spread>
        <div>
          <Eyebrow>Packing slip</Eyebrow>
          <Heading>{order.reference_number}</Heading>
          <Barcode text={order.reference_number} />
          <MutedText>Ordered {formatDubaiDate(order.created_at)}</MutedText>
        </div>
        <div>
          {shop.logo_url && <Logo src={pictureAt(shop.logo_url, 480)} alt="" />}
          <b dir="auto">{shop.shop_name}</b>
          <p>
            <MutedText dir="auto">{shop.store_address}</MutedText>
          </p>
          <MutedText>{shop.shop_phone}</MutedText>
        </div>
      </Row>
      <Row spread gap={20}>
        <div>
          <Eyebrow>{METHODS[order.delivery_method]}</Eyebrow>
          <b dir="auto">{customerName(order)}</b>
          <p>{order.customer.phone_number}</p>
          <OrderAddress order={order} />
          <MutedText>{order.promise}</MutedText>
        </div>
        <Cash>
          {whyOff ?? (cash > 0 ? 'Cash to collect' : 'Paid')}{' '}
          <b>{whyOff ? 'Do not send' : cash > 0 ? formatAed(cash) : 'Collect nothing'}</b>
        </Cash>
      </Row>
      <table>
        <thead>
          <tr>
            <th>Item</th>
            <th>Quantity</th>
          </tr>
        </thead>
        <tbody>
          {order.items.map(({ product, variant, quantity, gift_worth }, at) => {
            const refunded = handling.units_refunded[at] ?? 0;
            const notes = [
              product.brand_name,
              variant.value,
              variant.sku,
              gift_worth && (quantity > 1 ? '1 is a free gift' : 'Free gift'),
              refunded > 0 && `${refunded} of ${quantity} refunded`,
            ];
            return (
              <tr key={variant.id}>
                <td>
                  <p>
                    <bdi>{product.name}</bdi>
                  </p>
                  <MutedText>{notes.filter(Boolean).join(' · ')}</MutedText>
                  {describeLine(handling.batches?.[at] ?? [], quantity - refunded).map((units) => (
                    <p key={units}>{units}</p>
                  ))}
                </td>
                <td>{quantity - refunded}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <MutedText>
        Thank you for your order.{order.customer.email && ' Your invoice is in your e-mail.'}
      </MutedText>
    </Paper>
  );
}
