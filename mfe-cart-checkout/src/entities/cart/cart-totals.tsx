import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { Order } from '@afiya/contracts/cart-checkout/order';
import { DELIVERY_NAMES, type DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { color, fontSize, formatAed, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { PendingValue } from '../../shared/pending-value';

const List = styled.dl({
  display: 'grid',
  gap: 4,
  fontSize: fontSize.sm,
  '& > div': { display: 'flex', justifyContent: 'space-between', gap: 16 },
  '& > div:last-of-type': {
    marginBlockStart: 4,
    fontSize: fontSize.lg,
    fontWeight: 500,
    lineHeight: 1.35,
  },
  dd: { whiteSpace: 'nowrap' },
  small: { display: 'block', color: color.muted, fontSize: fontSize.xs, fontWeight: 350 },
});

export type Amounts = Pick<
  Order,
  | 'subtotal'
  | 'discount'
  | 'coupon_code'
  | 'delivery_method'
  | 'delivery_fee'
  | 'cash_fee'
  | 'gift_worth'
  | 'total'
  | 'vat'
>;

export function totalsOf(cart: Cart, method: DeliveryMethod): Amounts {
  const { subtotal, discount, coupon_code } = cart;
  const { fee, total, vat } = cart.delivery[method];
  return {
    subtotal,
    discount,
    coupon_code,
    delivery_method: method,
    delivery_fee: fee,
    total,
    vat,
  };
}

export const feeLabel = (dirhams: number): string => (dirhams > 0 ? formatAed(dirhams) : t('Free'));

export function Totals(
  props: Amounts & { isUpdating?: boolean; discountName?: string | null },
): ReactNode {
  const { discount, delivery_method: method, discountName } = props;
  const cashFee = props.cash_fee?.amount ?? 0;
  const gift = props.gift_worth?.amount ?? 0;
  const name = discountName === undefined ? (props.coupon_code ?? t('Buy 1 Get 1')) : discountName;
  const row = (label: ReactNode, value: string) => (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <PendingValue aria-busy={props.isUpdating} aria-live="polite">
      <List>
        {row(t('Subtotal'), formatAed(props.subtotal.amount))}
        {discount.amount > gift &&
          row(
            name ? t('Discount ({name})', { name }) : t('Discount'),
            formatAed(gift - discount.amount),
          )}
        {gift > 0 && row(t('Free gift'), formatAed(-gift))}
        {row(
          method === 'unknown' ? t('Delivery') : t(DELIVERY_NAMES[method]),
          feeLabel(props.delivery_fee.amount - cashFee),
        )}
        {cashFee > 0 && row(t('Cash on Delivery fee'), formatAed(cashFee))}
        {row(
          <>
            {t('Total')}{' '}
            <small>{t('Includes {amount} VAT', { amount: formatAed(props.vat.amount) })}</small>
          </>,
          formatAed(props.total.amount),
        )}
      </List>
    </PendingValue>
  );
}
