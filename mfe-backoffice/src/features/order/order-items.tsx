import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { Badge, color, fontSize, formatAed, Row, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { INSET, Panel, MutedText } from '../../shared/layout/panel';
import { editPath } from '../../shared/layout/admin-sections';
import { pluralise } from '../../shared/formatting';
import { Thumbnail } from '../../shared/thumbnail';
import { describePayment, unitsIn } from '../../entities/order/order-labels';
import { Lines, RowLink, Rows } from '../../shared/lists/list';

const Item = styled.li({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  alignItems: 'center',
  gap: 12,
  '& > div:last-of-type': { justifyItems: 'end' },
});

const Totals = styled.dl({
  display: 'grid',
  gap: 4,
  padding: INSET,
  borderBlockStart: `1px solid ${color.line}`,
  fontSize: fontSize.sm,
  '& div': { display: 'flex', justifyContent: 'space-between', gap: 12 },
  '& [data-strong]': { fontSize: fontSize.md, fontWeight: 600 },
});

function UnitBadges({
  order: { handling },
  line,
}: {
  order: ManagedOrder;
  line: number;
}): ReactNode {
  const units = handling.units?.[line];
  const counts = [
    [handling.units_refunded[line], 'refunded', 'danger'],
    [units?.restocked, 'back in stock', 'neutral'],
    [units?.written_off, 'written off', 'neutral'],
  ] as const;
  const badges = counts.flatMap(([count, what, tone]) =>
    count
      ? [
          <Badge key={what} tone={tone}>
            {count} {what}
          </Badge>,
        ]
      : [],
  );
  return badges.length > 0 && <Row gap={4}>{badges}</Row>;
}

export function OrderItems({ order }: { order: ManagedOrder }): ReactNode {
  const { payment, handling } = order;
  const discount = order.coupon_code ?? (order.subscription_id ? 'subscription' : 'Buy 1 Get 1');
  const totals: [label: string, amount: number, always?: boolean][] = [
    // Each line above shows what it cost after the discount.
    [order.discount.amount > 0 ? 'Goods, before discount' : 'Goods', order.subtotal.amount, true],
    [`Discount (${discount})`, -order.discount.amount],
    ['Delivery', order.delivery_fee.amount, order.delivery_method !== 'pickup'],
    ['Total', order.total.amount, true],
    ['VAT in the total', order.vat.amount, true],
    ['Refunded', -payment.refunded.amount],
    [
      order.handling.payment_problem?.step === 'refund'
        ? 'Refund not yet made'
        : 'Refund on its way',
      -(payment.refunding?.amount ?? 0),
    ],
    ['Cash to collect', handling.cash_due.amount],
  ];
  return (
    <Panel title={pluralise(unitsIn(order), 'item')} aside={describePayment(order)} flush>
      <Rows>
        {order.items.map(({ product, variant, quantity, total }, at) => (
          <Item key={variant.id}>
            <Thumbnail url={variant.media[0]?.url} />
            <Lines>
              <RowLink to={editPath(product.id)} dir="auto">
                {product.name}
              </RowLink>
              <MutedText dir="auto">
                {[variant.value, variant.sku].filter(Boolean).join(' · ')}
              </MutedText>
              <UnitBadges order={order} line={at} />
            </Lines>
            <Lines>
              <Text size="md" strong>
                × {quantity}
              </Text>
              <MutedText>{formatAed(total.amount)}</MutedText>
            </Lines>
          </Item>
        ))}
      </Rows>
      <Totals>
        {totals
          .filter(([, amount, always]) => always || amount)
          .map(([label, amount]) => (
            <div
              key={label}
              data-strong={['Total', 'Cash to collect'].includes(label) || undefined}
            >
              <dt>{label}</dt>
              <dd>{formatAed(amount)}</dd>
            </div>
          ))}
      </Totals>
    </Panel>
  );
}
