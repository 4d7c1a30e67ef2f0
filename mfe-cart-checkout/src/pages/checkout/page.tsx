import { checkoutStarted } from '@afiya/contracts/cart-checkout/events';
import { PageTitle, useCustomer, useHost, type PageProps } from '@afiya/platform';
import { bagIcon, Button, EmptyState, t } from '@afiya/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { useNavigation, useRevalidator } from 'react-router';
import { cartSlice } from '../../entities/cart/cart-slices';
import { useCart } from '../../entities/cart/use-cart';
import { eventItem } from '../../entities/line-item/event-items';
import { Checkout } from '../../features/checkout/checkout';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const host = useHost();
  const customer = useCustomer();
  const { cart, isUpdating } = useCart();
  const { revalidate } = useRevalidator();
  const isStaying = useNavigation().state === 'idle';
  const isEmpty = !cart?.cart_items.length;
  const isBlocked = data.obstacle === 'cookies';

  // The cart was emptied in the drawer or in another tab: the loader's guard takes it from here.
  useEffect(() => {
    if (isEmpty && isStaying && !isBlocked) void revalidate();
  }, [isEmpty, isStaying, isBlocked, revalidate]);

  useEffect(() => {
    const { total, cart_items } = host.store.read(cartSlice) ?? {};
    if (total && cart_items)
      host.bus.emit(checkoutStarted, {
        total: total.amount,
        items: cart_items.map((item) => eventItem(item)),
      });
  }, [host]);

  return (
    <>
      <PageTitle>{t('Checkout')}</PageTitle>
      <meta name="robots" content="noindex" />
      {isBlocked && (
        <EmptyState
          headingLevel="h1"
          icon={bagIcon}
          title={t('Checkout needs cookies')}
          action={<Button onClick={() => void revalidate()}>{t('Try again')}</Button>}
        >
          {t(
            'This browser is blocking them, so we could not keep your cart or show you your order. Allow cookies for this site in its settings, then try again.',
          )}
        </EmptyState>
      )}
      {data.obstacle === 'sent' && (
        <EmptyState headingLevel="h1" icon={bagIcon} title={t('Looking for your order')} />
      )}
      {!isEmpty && !data.obstacle && (
        <Checkout
          key={customer?.id}
          cart={cart}
          isUpdating={isUpdating}
          book={customer ? data.book : []}
          changes={data.changes}
          firstOptions={data.options}
          lastTry={data.lastTry}
        />
      )}
    </>
  );
}
