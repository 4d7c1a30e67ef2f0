import { Button, ButtonLink, Dialog, formatAed, Row, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CartLine } from '../../entities/cart/cart-line';
import { countOf } from '../../entities/cart/cart-quantities';
import { FreeDelivery } from '../../entities/cart/free-delivery';
import { useCart } from '../../entities/cart/use-cart';
import { PendingValue } from '../../shared/pending-value';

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
            {cart.coupon_code
              ? t(
                  '{count, plural, one {# item} other {# items}} in your cart, with the code {code}',
                  { count: countOf(cart), code: cart.coupon_code },
                )
              : t('{count, plural, one {# item} other {# items}} in your cart', {
                  count: countOf(cart),
                })}
          </Text>
          <PendingValue aria-busy={isUpdating}>
            <Text strong>{formatAed(cart.total.amount)}</Text>
          </PendingValue>
        </Tally>
      )}
      <Actions>
        <Button size="lg" variant="secondary" onClick={onViewCart}>
          {t('View cart')}
        </Button>
        <ButtonLink size="lg" to="/checkout" onClick={onClose}>
          {t('Checkout')}
        </ButtonLink>
        <Button variant="quiet" onClick={onClose} data-autofocus>
          {t('Continue shopping')}
        </Button>
      </Actions>
    </Stack>
  );

  return (
    <Dialog title={t('Added to your cart')} onClose={onClose} footer={footer}>
      <Stack gap={20}>
        {item ? (
          <CartLine item={item} isUpdating={isUpdating} onLeave={onClose} />
        ) : (
          <Text tone="muted">{t('This item is no longer in your cart.')}</Text>
        )}
        {cart && <FreeDelivery cart={cart} />}
      </Stack>
    </Dialog>
  );
}
