import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { useSettings } from '@afiya/platform';
import { color, Eyebrow, font, formatAed, formatDubaiDate, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { customerName, METHODS } from '../../entities/order/order-labels';
import { MutedText } from '../../shared/layout/panel';
import { Address } from './order-details';

/** Lines and no fills, so that it prints the same on a label printer with no colour. */
const Paper = styled.article({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 24,
  padding: 'clamp(20px,5vw,48px)',
  border: `1px solid ${color.line}`,
  background: color.surface,
  '@media print': { gap: 16, padding: 0, border: 0, fontSize: '10pt' },
  // A label printer's A6 or 4 by 6 inches gets the A5 layout, smaller.
  '@media print and (max-width: 120mm)': { zoom: 0.72 },
  '& > div': { alignItems: 'start' },
  '& h1': { color: color.green, fontSize: '1.6rem' },
  '& thead tr': { borderBlockEnd: `2px solid ${color.green}` },
  '& table': { borderCollapse: 'collapse' },
  '& tr': { borderBlockEnd: `1px solid ${color.edge}`, breakInside: 'avoid' },
  '& :is(th,td)': { padding: '10px 0', textAlign: 'start', overflowWrap: 'anywhere' },
  '& :is(th,td):last-of-type': { inlineSize: 90, textAlign: 'end' },
  '& td:last-of-type': { fontSize: '1.25rem', fontWeight: 600 },
});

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
  pending_payment: 'Not paid yet',
};

export function PackingSlip({ order }: { order: ManagedOrder }): ReactNode {
  const shop = useSettings();
  const { handling, status } = order;
  const cash = handling.cash_due.amount;
  const whyOff = handling.nothing_to_send ? 'Refunded' : NOT_TO_SEND[status];
  return (
    <Paper>
      <Row spread>
        <div>
          <Eyebrow>Packing slip</Eyebrow>
          <h1>{order.reference_number}</h1>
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
          <Address order={order} />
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
          {order.items.map(({ product, variant, quantity }, at) => {
            const refunded = handling.units_refunded[at] ?? 0;
            const notes = [
              product.brand_name,
              variant.value,
              variant.sku,
              refunded > 0 && `${refunded} of ${quantity} refunded`,
            ];
            return (
              <tr key={variant.id}>
                <td>
                  <p>
                    <bdi>{product.name}</bdi>
                  </p>
                  <MutedText>{notes.filter(Boolean).join(' · ')}</MutedText>
                </td>
                <td>{quantity - refunded}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <MutedText>Thank you for your order. Your invoice is in your e-mail.</MutedText>
    </Paper>
  );
}
