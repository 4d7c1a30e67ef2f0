import { color, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CartLine } from './cart-line';
import { GiftLine } from './gift-line';
import { useCart } from './use-cart';

const Lines = styled.ul({
  padding: 0,
  listStyle: 'none',
  '& > li': { paddingBlock: 16, borderBlockEnd: `1px solid ${color.line}` },
  '& > li:first-of-type': { paddingBlockStart: 0 },
});

export function CartLines({ onLeave }: { onLeave?: () => void }): ReactNode {
  const { cart, items, isUpdating } = useCart();
  return (
    <Lines aria-label={t('Items in your cart')}>
      {items.map((item) => (
        <li key={item.variant.id}>
          <CartLine item={item} isUpdating={isUpdating} onLeave={onLeave} removable />
        </li>
      ))}
      {cart?.gift && (
        <li>
          <GiftLine gift={cart.gift} isUpdating={isUpdating} />
        </li>
      )}
    </Lines>
  );
}
