import { cartViewed } from '@afiya/contracts/cart-checkout/events';
import { cartDrawer, cartLending } from '@afiya/contracts/cart-checkout/slots';
import { Slot, useHost, useSlice } from '@afiya/platform';
import {
  bagIcon,
  Button,
  ButtonLink,
  Drawer,
  EmptyState,
  Skeleton,
  Stack,
  t,
} from '@afiya/shared-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { CartLines } from '../../entities/cart/cart-lines';
import { enqueue, messageOf } from '../../entities/cart/cart-queue';
import { cartSlice, emirateSlice, methodSlice } from '../../entities/cart/cart-slices';
import { Totals, totalsOf } from '../../entities/cart/cart-totals';
import { DeliverTo } from '../../entities/cart/deliver-to';
import { deliveredTo, usualMethod } from '../../entities/cart/delivery-quotes';
import { FreeDelivery } from '../../entities/cart/free-delivery';
import { PromoCode } from '../../entities/cart/promo-code';
import { useCart } from '../../entities/cart/use-cart';
import { eventItem } from '../../entities/line-item/event-items';
import { slotContents } from '../../entities/line-item/slot-contents';
import { useLenders } from './use-lenders';

export function CartDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const host = useHost();
  const { cart, items, isUpdating } = useCart();
  const chosen = useSlice(methodSlice);
  const method = cart && chosen === 'standard' ? usualMethod(cart) : chosen;
  const emirate = useSlice(emirateSlice);
  // Checkout's own form asks for the emirate.
  const isAtCheckout = useLocation().pathname === '/checkout';
  const lenders = useLenders();
  const [failure, setFailure] = useState<string>();

  // Prices and stock may have changed since the page loaded.
  useEffect(() => {
    if (failure) return;
    enqueue(host, (calls) => calls.refresh(host)).then(
      () => {
        const fresh = host.store.read(cartSlice);
        if (!fresh?.cart_items.length) return;
        host.bus.emit(cartViewed, {
          total: fresh.total.amount,
          items: fresh.cart_items.map((item) => eventItem(item)),
        });
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [host, failure]);

  function withoutLines(): ReactNode {
    if (cart === undefined && failure) {
      const retry = <Button onClick={() => setFailure(undefined)}>{t('Try again')}</Button>;
      return (
        <EmptyState title={t('We could not load your cart')} headingLevel="h3" action={retry}>
          {failure}
        </EmptyState>
      );
    }
    if (cart === undefined || (isUpdating && !cart?.cart_items.length)) {
      return <Skeleton role="status" aria-label={t('Loading your cart')} blockSize={96} />;
    }
    const browse = (
      <ButtonLink to="/shop" onClick={onClose}>
        {t('Start shopping')}
      </ButtonLink>
    );
    return (
      <EmptyState title={t('Your cart is empty')} icon={bagIcon} headingLevel="h3" action={browse}>
        {t('Whatever you add will wait for you here.')}
      </EmptyState>
    );
  }

  const shown = items.length > 0 && cart;
  const footer = shown && (
    <Stack gap={12}>
      <Totals {...totalsOf(deliveredTo(shown, emirate), method)} isUpdating={isUpdating} />
      <ButtonLink size="lg" block to="/checkout" onClick={onClose}>
        {t('Checkout')}
      </ButtonLink>
    </Stack>
  );

  return (
    <Drawer title={t('Your cart')} onClose={onClose} footer={footer}>
      {shown ? (
        <Stack gap={20}>
          <FreeDelivery cart={shown} isPickup={method === 'pickup'} />
          <CartLines onLeave={onClose} />
          {!isAtCheckout && <DeliverTo cart={shown} />}
          <PromoCode cart={shown} />
          <Slot slot={cartDrawer} props={slotContents(shown, shown.cart_items)} />
          {lenders.length > 0 && (
            <Slot
              slot={cartLending}
              props={{
                amount: totalsOf(deliveredTo(shown, emirate), method).total.amount,
                lenders,
              }}
            />
          )}
        </Stack>
      ) : (
        withoutLines()
      )}
    </Drawer>
  );
}
