import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { Badge, color, formatAed, Row, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { describeUnits } from '../../entities/batch/batch-labels';
import { describePayment, unitsIn } from '../../entities/order/order-labels';
import { pluralise } from '../../shared/formatting';
import { batchPath, editPath } from '../../shared/layout/admin-sections';
import { INSET, MutedText, Panel } from '../../shared/layout/panel';
import { Totals, type TotalRow } from '../../shared/layout/totals';
import { AboveRowLink, Lines, RowLink, Rows } from '../../shared/lists/list';
import { Thumbnail } from '../../shared/thumbnail';
import { useCan } from '../../shared/use-can';

const Item = styled.li({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  alignItems: 'center',
  gap: 12,
  '& > div:last-of-type': { justifyItems: 'end' },
});

const Foot = styled.div({ padding: INSET, borderBlockStart: `1px solid ${color.line}` });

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
  const isManager = useCan('manager');
  const hasOffer = order.items.some((item) => item.discounted_by_event);
  const discount =
    order.coupon_code ??
    (order.subscription_id ? 'subscription' : hasOffer ? 'Buy 1 Get 1' : 'from the shop');
  const cashFee = order.cash_fee?.amount ?? 0;
  const cash = handling.cash_due.amount;
  const gift = order.gift_worth?.amount ?? 0;
  const totals: TotalRow[] = [
    // Each line above shows what it cost after the discount.
    [
      order.discount.amount > 0 ? 'Goods, before discount' : 'Goods',
      order.subtotal.amount,
      'always',
    ],
    [`Discount (${discount})`, gift - order.discount.amount],
    ['Free gift', -gift],
    [
      order.waived_fee
        ? `Delivery (${formatAed(order.waived_fee.amount)} waived by the code)`
        : 'Delivery',
      order.delivery_fee.amount - cashFee,
      order.delivery_method === 'pickup' ? undefined : 'always',
    ],
    ['Cash on Delivery fee', cashFee],
    ['Total', order.total.amount, 'strong'],
    ['VAT in the total', order.vat.amount, 'always'],
    ['Refunded', -payment.refunded.amount],
    [
      order.handling.payment_problem?.step === 'refund'
        ? 'Refund not yet made'
        : 'Refund on its way',
      -(payment.refunding?.amount ?? 0),
    ],
    ['Due through the link', payment.due?.by === 'link' ? payment.due.amount.amount : 0],
    ['Cash to collect', cash, cash > 0 ? 'strong' : undefined],
  ];
  return (
    <Panel title={pluralise(unitsIn(order), 'item')} aside={describePayment(order)} flush>
      <Rows>
        {order.items.map(({ product, variant, quantity, total, gift_worth, zero_rated }, at) => (
          <Item key={variant.id}>
            <Thumbnail url={variant.media[0]?.url} />
            <Lines>
              {isManager && product.id > 0 ? (
                <RowLink to={editPath(product.id)} dir="auto">
                  {product.name}
                </RowLink>
              ) : (
                <Text strong dir="auto">
                  {product.name}
                </Text>
              )}
              <MutedText dir="auto">
                {[variant.value, variant.sku, zero_rated && 'Zero-rated']
                  .filter(Boolean)
                  .join(' · ')}
              </MutedText>
              {gift_worth && (
                <Badge tone="offer">{quantity > 1 ? '1 is a free gift' : 'Free gift'}</Badge>
              )}
              {handling.batches?.[at]?.map((part) => (
                <Row key={part.id} gap={6}>
                  <MutedText>
                    {isManager ? (
                      <AboveRowLink as="span">
                        <TextLink to={batchPath(part.id)}>{describeUnits(part)}</TextLink>
                      </AboveRowLink>
                    ) : (
                      describeUnits(part)
                    )}
                  </MutedText>
                  {part.state === 'recalled' && <Badge tone="danger">Recalled</Badge>}
                </Row>
              ))}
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
      <Foot>
        <Totals rows={totals} />
      </Foot>
    </Panel>
  );
}
