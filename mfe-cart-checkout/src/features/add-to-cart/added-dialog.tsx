import { Button, ButtonLink, Dialog, formatAed, Row, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CartLine } from '../../entities/cart/cart-line';
import { FreeDelivery } from '../../entities/cart/free-delivery';
import { PendingValue } from '../../shared/pending-value';
import { countOf, itemsLabel } from '../../entities/cart/cart-quantities';
import { useCart } from '../../entities/cart/use-cart';

const Actions = styled.div({
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  gap: 10,
  '& > :last-child': { gridColumn: '1/-1' },
});

const Tally = styled(Row)({ flexWrap: 'nowrap', '& > :last-child': { flex: 'none' } });

export function AddedDialog(props: {
  variantId: number;
  onClose: () => void;
  onViewCart: () => void;
}): ReactNode {
  const { variantId, onClose, onViewCart } = props;
  const { cart, items, isUpdating } = useCart();
  const item = items.find(({ variant }) => variant.id === variantId);

  const footer = (
    <Stack gap={12}>
      {cart && (
        <Tally spread>
          <Text size="sm">
            {itemsLabel(countOf(cart))} in your cart
            {cart.coupon_code && `, with the code ${cart.coupon_code}`}
          </Text>
          <PendingValue aria-busy={isUpdating}>
            <Text strong>{formatAed(cart.total.amount)}</Text>
          </PendingValue>
        </Tally>
      )}
      <Actions>
        <Button size="lg" variant="secondary" onClick={onViewCart}>
          View cart
        </Button>
        <ButtonLink size="lg" to="/checkout" onClick={onClose}>
          Checkout
        </ButtonLink>
        <Button variant="quiet" onClick={onClose} data-autofocus>
          Continue shopping
        </Button>
      </Actions>
    </Stack>
  );

  return (
    <Dialog title="Added to your cart" onClose={onClose} footer={footer}>
      <Stack gap={20}>
        {item ? (
          <CartLine item={item} isUpdating={isUpdating} onLeave={onClose} />
        ) : (
          <Text tone="muted">This item is no longer in your cart.</Text>
        )}
        {cart && <FreeDelivery cart={cart} />}
      </Stack>
    </Dialog>
  );
}
