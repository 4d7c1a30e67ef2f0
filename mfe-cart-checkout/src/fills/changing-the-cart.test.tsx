import {
  addToCart,
  getCart,
  removeFromCart,
  setCartQuantity,
} from '@afiya/contracts/cart-checkout/cart';
import { applyCoupon, getCouponTerms, removeCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { cleanup, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { cartSlice } from '../entities/cart/cart-slices';
import { preload } from '../preload';
import { setCookie } from '../shared/browser-storage';
import { cartWith, UUID } from '../testing/carts';
import { fill, press, refusing } from '../testing/pages';
import { Fill as CartButton } from './cart-button';
import { Fill as Overlay } from './overlay';
import { Fill as Purchase } from './product-purchase';

const OFFER = { product: { id: 1, name: 'B' }, variant_id: 1, variants: [{ id: 1, stock: 20 }] };
const WITH_OFFER = 'Discount codes cannot be applied when Buy 1 Get 1 items are in your cart';

function open(cart, url = '/') {
  const shop = createTestHost({ remote: 'cart-checkout', url });
  shop.host.store.write(cartSlice, cart);
  shop.api.answer(getCart, () => shop.host.store.read(cartSlice));
  render(
    <>
      <CartButton />
      <Purchase {...OFFER} />
      <Overlay />
    </>,
    { wrapper: shop.Wrapper },
  );
  return shop;
}

const expectInDialog = (text) =>
  waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent(text));

// The dialogs load on first use, which would take most of a wait's patience.
beforeAll(() =>
  Promise.all([import('./overlay-panels'), import('../entities/cart/cart-requests')]),
);
beforeEach(() => ['cart_uuid', 'promo_code', 'promo_is_new'].forEach((name) => setCookie(name)));

test('the drawer takes a code, shows the way to free delivery, and gives the code up', async () => {
  const { api, host } = open(cartWith(5));
  const discounted = cartWith(5, { coupon_code: 'TEN', discount: fromFils(2100) });
  discounted.delivery.standard = {
    ...discounted.delivery.standard,
    fee: fromFils(1575),
    remaining_for_free: fromFils(1100),
    total: fromFils(20_475),
    vat: fromFils(975),
  };
  api.answer(applyCoupon, () => discounted);
  api.answer(removeCoupon, () => cartWith(5));
  await press('Cart, 5 items');
  await expectInDialog("You're eligible for FREE Delivery!");

  await fill({ 'Promo code': 'ten' });
  await userEvent.keyboard('{Enter}');
  await expectInDialog(/Add AED.11\.00 more for FREE Delivery/);
  await expectInDialog(/TEN saves you AED.21\.00.*Includes AED.9\.75 VAT\s*AED.204\.75/);
  expect(host.cookie('promo_code')).toBe('TEN');

  await press('Remove the code');
  await expectInDialog("You're eligible for FREE Delivery!");
  expect(host.cookie('promo_code')).toBeUndefined();
});

test('removing the last line leaves an empty drawer', async () => {
  open(cartWith(1)).api.answer(removeFromCart, () => cartWith(0, { cart_items: [] }));
  await press('Cart, 1 item', 'Remove B');
  await expectInDialog('Your cart is empty');
});

test('a code from a link waits through a reload for the first add', async () => {
  const first = open(null, '/shop?promo_code=TEN');
  first.api.answer(getCouponTerms, () => ({ min_total: null }));
  await waitFor(() => expect(first.toasts).toHaveLength(1));
  cleanup();

  const { api } = open(null);
  api.answer(addToCart, () => cartWith(1));
  api.answer(applyCoupon, ({ body }) => cartWith(1, { coupon_code: body.coupon_code }));
  await press('Add to cart');
  await expectInDialog('1 item in your cart, with the code TEN');
});

test('Buy 1 Get 1 takes the code off, says when a unit would be free, and refuses another code', async () => {
  const onOffer = (quantity, changes = {}) => {
    const cart = cartWith(quantity, changes);
    cart.cart_items[0].discounted_by_event = true;
    return cart;
  };
  setCookie('promo_code', 'TEN');
  const { api, host, toasts } = open(null);
  api.answer(addToCart, () =>
    onOffer(1, { notices: [{ code: 'coupon_with_offer', message: WITH_OFFER }] }),
  );
  api.answer(setCartQuantity, ({ body }) => onOffer(body.quantity, { total: fromFils(4200) }));
  api.answer(applyCoupon, refusing(422, 'coupon_with_offer', WITH_OFFER));

  await press('Add to cart');
  await expectInDialog('Add one more, and it is free');
  expect(toasts).toMatchObject([{ message: WITH_OFFER }]);
  await userEvent.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Increase quantity' }),
  );
  await expectInDialog(/2 items in your cart\s*AED.42\.00/);
  expect(host.cookie('promo_code')).toBeUndefined();

  await press('View cart');
  await fill({ 'Promo code': 'TEN' });
  await userEvent.keyboard('{Enter}');
  await waitFor(() =>
    expect(screen.getByLabelText('Promo code')).toHaveAccessibleDescription(WITH_OFFER),
  );
});

test('an add whose answer is lost is sent again with the same key', async () => {
  const { api } = open(null);
  api.answer(addToCart, () =>
    api.requests.length === 1 ? Promise.reject(new Error('Offline')) : cartWith(1),
  );
  await press('Add to cart');
  expect(await screen.findByText('1 item in your cart', {}, { timeout: 10_000 })).toBeVisible();
  expect(api.requests[0].headers['idempotency-key']).toEqual(expect.any(String));
  expect(api.requests[1]).toEqual(api.requests[0]);
});

describe('before a page is rendered', () => {
  async function preloadWith(cookie, cart) {
    setCookie('cart_uuid', cookie);
    const shop = createTestHost({ remote: 'cart-checkout' });
    shop.api.answer(getCart, () => cart);
    await preload({ host: shop.host, url: new URL('https://shop.example.com/about') });
    return shop;
  }

  test('a line that sold out is announced, and is not counted', async () => {
    const message = 'A is out of stock, so we took it out of your cart';
    const shop = await preloadWith(UUID, cartWith(1, { notices: [{ code: 'sold_out', message }] }));
    render(<CartButton />, { wrapper: shop.Wrapper });
    expect(shop.toasts).toMatchObject([{ message }]);
    expect(screen.getByRole('button')).toHaveAccessibleName('Cart, 1 item');
  });

  test('a malformed cookie is no cart', async () => {
    const { api, host } = await preloadWith('%E0../x', cartWith(1));
    expect([api.requests, host.store.read(cartSlice)]).toEqual([[], null]);
  });
});
