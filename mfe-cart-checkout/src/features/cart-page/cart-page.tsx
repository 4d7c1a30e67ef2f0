import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { cartDrawer } from '@afiya/contracts/cart-checkout/slots';
import { Slot, useSlice } from '@afiya/platform';
import { Bdi, ButtonLink, Card, Heading, Notice, rich, Stack, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CartLines } from '../../entities/cart/cart-lines';
import { emirateSlice } from '../../entities/cart/cart-slices';
import { Totals, totalsOf } from '../../entities/cart/cart-totals';
import { DeliverTo } from '../../entities/cart/deliver-to';
import { deliveredTo, usualMethod } from '../../entities/cart/delivery-quotes';
import { FreeDelivery } from '../../entities/cart/free-delivery';
import { PromoCode } from '../../entities/cart/promo-code';
import { useCart } from '../../entities/cart/use-cart';
import { slotContents } from '../../entities/line-item/slot-contents';
import { Columns } from '../../shared/columns';
import { useJustAdded } from './use-just-added';

/** What the drawer holds, as a page that needs no scripts. */
export function CartPage({ cart }: { cart: Cart }): ReactNode {
  const { isUpdating } = useCart();
  const added = useJustAdded(cart);
  const totals = totalsOf(deliveredTo(cart, useSlice(emirateSlice)), usualMethod(cart));
  return (
    <Columns>
      <Stack gap={20}>
        <Heading as="h1" size="page">
          {t('Your cart')}
        </Heading>
        {added.length > 0 && (
          <Notice tone="success">
            {added.map(({ product, variant }) => (
              <p key={variant.id}>
                {rich('{name} is in your cart.', { name: <Bdi>{product.name}</Bdi> })}
              </p>
            ))}
          </Notice>
        )}
        <CartLines />
        <FreeDelivery cart={cart} />
      </Stack>
      <Card as="section" aria-label={t('Order summary')}>
        <Stack gap={20}>
          <PromoCode cart={cart} />
          <Slot slot={cartDrawer} props={slotContents(cart, cart.cart_items)} />
          <DeliverTo cart={cart} />
          <Totals {...totals} isUpdating={isUpdating} />
          <Stack gap={8}>
            <ButtonLink size="lg" block to="/checkout">
              {t('Checkout')}
            </ButtonLink>
            <ButtonLink block variant="quiet" to="/shop">
              {t('Continue shopping')}
            </ButtonLink>
          </Stack>
        </Stack>
      </Card>
    </Columns>
  );
}
