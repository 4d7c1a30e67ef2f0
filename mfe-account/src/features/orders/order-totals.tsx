import type { Order } from '@afiya/contracts/cart-checkout/order';
import { color, fontSize, formatAed, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Root = styled.dl({
  display: 'grid',
  gap: 8,
  margin: 0,
  paddingBlockStart: 18,
  borderBlockStart: `1px solid ${color.line}`,
  color: color.muted,
  '& div': { display: 'flex', justifyContent: 'space-between', gap: 16 },
  '& dd': { margin: 0, whiteSpace: 'nowrap' },
  '& [data-total]': { color: color.ink, fontSize: fontSize.lg, fontWeight: 500 },
});

export function OrderTotals({ order }: { order: Order }): ReactNode {
  const { subtotal, discount, coupon_code: code, delivery_fee: fee, total, vat, payment } = order;
  const cashFee = order.cash_fee?.amount ?? 0;
  const gift = order.gift_worth?.amount ?? 0;
  const rows = [
    [t('Subtotal'), formatAed(subtotal.amount)],
    discount.amount > gift && [
      code ? t('Discount ({code})', { code }) : t('Discount'),
      formatAed(gift - discount.amount),
    ],
    gift > 0 && [t('Free gift'), formatAed(-gift)],
    [t('Delivery'), fee.amount > cashFee ? formatAed(fee.amount - cashFee) : t('Free')],
    cashFee > 0 && [t('Cash on Delivery fee'), formatAed(cashFee)],
    [t('Total'), formatAed(total.amount)],
    [t('VAT included'), formatAed(vat.amount)],
    payment.refunded.amount > 0 && [t('Refunded'), formatAed(payment.refunded.amount)],
    !!payment.refunding && [t('Being refunded'), formatAed(payment.refunding.amount)],
  ].filter((row) => row !== false);

  return (
    <Root>
      {rows.map(([name, value]) => (
        <div key={name} data-total={name === t('Total') || undefined}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </Root>
  );
}
