import { checkoutStarted } from '@afiya/contracts/cart-checkout/events';
import { PageTitle, useCustomer, useHost, type PageProps } from '@afiya/platform';
import { useEffect, type ReactNode } from 'react';
import { useNavigation, useRevalidator } from 'react-router';
import { eventItem } from '../../cart-state/event-items';
import { cartSlice } from '../../cart-state/slices';
import { useCart } from '../../cart-state/use-cart';
import { Checkout } from '../../features/checkout/checkout';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const host = useHost();
  const customer = useCustomer();
  const { cart, isUpdating } = useCart();
  const { revalidate } = useRevalidator();
  const isStaying = useNavigation().state === 'idle';
  const isEmpty = !cart?.cart_items.length;

  // The cart was emptied in the drawer or in another tab: the loader's guard takes it from here.
  useEffect(() => {
    if (isEmpty && isStaying) void revalidate();
  }, [isEmpty, isStaying, revalidate]);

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
      <PageTitle>Checkout</PageTitle>
      <meta name="robots" content="noindex" />
      {!isEmpty && (
        <Checkout
          key={customer?.id}
          cart={cart}
          isUpdating={isUpdating}
          book={customer ? data.book : []}
          firstOptions={data.options}
        />
      )}
    </>
  );
}
