import { getCart } from '@afiya/contracts/cart-checkout/cart';
import {
  cartDrawer,
  checkoutConfirmation,
  checkoutSummary,
} from '@afiya/contracts/cart-checkout/slots';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen } from '@testing-library/react';
import { cartSlice } from '../entities/cart/cart-slices';
import { CartDrawer } from '../features/cart-drawer/cart-drawer';
import { Checkout } from '../features/checkout/checkout';
import { Confirmation } from '../features/confirmation/confirmation';
import { setCookie } from '../shared/browser-storage';
import { CART_COOKIE } from '../shared/storage-keys';
import { cartWith, UUID } from '../testing/carts';
import { orderWith } from '../testing/orders';

const cart = cartWith(1);
beforeEach(() => setCookie(CART_COOKIE, UUID));

test.each([
  ['drawer', cartDrawer, <CartDrawer onClose={() => {}} />, {}],
  [
    'checkout',
    checkoutSummary,
    <Checkout cart={cart} book={[]} firstOptions={[]} isUpdating={false} />,
    {},
  ],
  [
    'confirmation',
    checkoutConfirmation,
    <Confirmation order={orderWith()} token="secret" />,
    { reference_number: 'AF-1', status: 'placed', delivery_fee: 0 },
  ],
])("the %s shows another team's fill, outside any form", async (_, slot: any, view, more) => {
  const { Wrapper, fill, host, api } = createTestHost({ remote: 'cart-checkout' });
  host.store.write(cartSlice, cart);
  api.answer(getCart, () => cart);
  fill(slot, (props) => <p title="Fill">{JSON.stringify(props)}</p>);
  await act(async () => render(view, { wrapper: Wrapper }));

  expect(screen.getByTitle('Fill').closest('form')).toBeNull();
  expect(JSON.parse(screen.getByTitle('Fill').textContent)).toEqual({
    ...{ total: 42, discount: 0, coupon_code: null, ...more },
    items: [expect.objectContaining({ variant_id: 1, quantity: 1, shelf_price: 42 })],
  });
});
