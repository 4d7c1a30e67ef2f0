import { getCart, setCartQuantity } from '@afiya/contracts/cart-checkout/cart';
import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { getPaymentOptions } from '@afiya/contracts/cart-checkout/payment-options';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { setQuantity } from '../../entities/cart/cart-queue';
import { cartSlice } from '../../entities/cart/cart-slices';
import { setCookie } from '../../shared/browser-storage';
import { cartWith, UUID } from '../../testing/carts';
import { orderWith } from '../../testing/orders';
import { fill, fillAddress, press, radio, refusing } from '../../testing/pages';
import { METHODS } from '../../testing/payment-methods';
import { loader } from './loader';
import { Page } from './page';

const CONTACT = {
  'First name': 'Test',
  'Last name': 'Shopper',
  Email: 'shopper@example.com',
  'Phone number': '050 123 4567',
};
const PLACED = { data: orderWith(), order_token: 'secret' };
const option = (provider, refusal = null) => ({
  provider,
  refusal,
  instalments: [],
  method: METHODS[provider],
});
const summary = () => screen.getByRole('region', { name: 'Order summary' });

function shopWith(cart = cartWith(1)) {
  const shop = createTestHost({ remote: 'cart-checkout' });
  shop.api.answer(getCart, () => cart);
  shop.api.answer(getPaymentOptions, () => ({ data: [1, 2, 4].map((each) => option(each)) }));
  shop.api.answer(placeOrder, () => PLACED);
  return shop;
}

async function open(shop = shopWith()) {
  await shop.open('/checkout', { loader, Page });
  render(null, { wrapper: shop.Wrapper });
  return shop;
}

async function openFilledIn(shop = shopWith()) {
  await open(shop);
  await fill(CONTACT);
  await fillAddress('Palm Court 4');
  return shop;
}

async function placedOrder({ api, router }) {
  await press(/^Place order/);
  await waitFor(() => expect(router.state.location.search).toBe('?reference=AF-1'));
  return api.requests.findLast(({ path }) => path === placeOrder.path).body;
}

beforeEach(() => {
  sessionStorage.clear();
  setCookie('order_sent');
  setCookie('cart_uuid', UUID);
});

test('an empty cart is sent to the shop with a notice', async () => {
  const { router, toasts } = await open(shopWith(cartWith(0, { cart_items: [] })));
  expect(router.state.location.pathname).toBe('/shop');
  expect(toasts).toMatchObject([{ message: expect.stringContaining('Your cart is empty') }]);
});

test('checkout waits for a change of quantity that is still on its way', async () => {
  const shop = shopWith();
  let answer;
  shop.host.store.write(cartSlice, cartWith(1));
  shop.api.answer(setCartQuantity, () => new Promise((resolve) => (answer = resolve)));
  setQuantity(shop.host, 1, 3);
  const opened = shop.open('/checkout', { loader, Page });
  await waitFor(() => expect(answer).toBeDefined());
  expect(shop.api.requests).toMatchObject([{ body: { quantity: 3 } }]);

  shop.api.answer(getCart, () => cartWith(3));
  answer(cartWith(3));
  await opened;
  render(null, { wrapper: shop.Wrapper });
  expect(summary()).toHaveTextContent(/Qty 3.*AED.126\.00/);
});

test('errors sit beside their fields, and the first has the focus', async () => {
  await open();
  await fill({ 'First name': 'Test', 'Phone number': '051 123 4567' });
  await press('Place order');
  expect(screen.getByLabelText('Last name')).toHaveFocus();
  expect(screen.getByLabelText('Phone number')).toHaveAccessibleDescription(
    /Please enter a valid phone number/,
  );
  expect(screen.getByLabelText('Emirate')).toHaveAccessibleDescription('Please choose an emirate');
});

test('a reload keeps what was typed, and a pickup needs no address', async () => {
  await open();
  await fill({ ...CONTACT, 'Phone number': '٠٥٠١٢٣٤٥٦٧' });
  await userEvent.click(radio('Store Pickup'));
  cleanup();

  const reloaded = await open();
  expect(screen.getByLabelText('First name')).toHaveValue('Test');
  expect(radio('Store Pickup')).toBeChecked();
  const order = await placedOrder(reloaded);
  expect(order).toMatchObject({
    delivery_method: 'pickup',
    customer: { phone_number: '+971501234567' },
  });
  expect(order.address ?? null).toBeNull();
});

test('a price that rises is shown for approval, and is then the one that is sent', async () => {
  const shop = await openFilledIn();
  expect(summary()).toHaveTextContent(/Total.*AED.42\.00/);
  const dearer = cartWith(1);
  dearer.delivery.standard = { ...dearer.delivery.standard, total: fromFils(5000) };
  shop.api.answer(getCart, () => dearer);
  shop.api.answer(placeOrder, refusing(409, 'total_changed', 'Your total is now AED 50.00'));
  await press('Place order');
  expect(await screen.findByText('Your total is now AED 50.00')).toBeVisible();
  expect(summary()).toHaveTextContent(/Total.*AED.50\.00/);

  shop.api.answer(placeOrder, () => PLACED);
  expect(await placedOrder(shop)).toMatchObject({ expected_total: 50 });
});

test('express to Dubai becomes standard when the address changes to Sharjah', async () => {
  const cart = cartWith(1);
  cart.delivery.express = {
    ...cart.delivery.express,
    total: fromFils(6825),
    promise: 'Arrives by 2:00 PM',
  };
  const shop = await openFilledIn(shopWith(cart));
  await userEvent.click(radio('Express Delivery'));
  expect(radio('Express Delivery')).toHaveAccessibleDescription(/Arrives by 2:00 PM/);
  expect(summary()).toHaveTextContent(/AED.68\.25/);

  await userEvent.selectOptions(screen.getByLabelText('Emirate'), 'Sharjah');
  expect(screen.getByRole('status')).toHaveTextContent(
    'Express Delivery is only available in Dubai',
  );
  expect(radio('Standard Delivery')).toBeChecked();
  expect(await placedOrder(shop)).toMatchObject({
    delivery_method: 'standard',
    expected_total: 42,
  });
});

test("a lender's refusal of the typed phone is shown at its choice, and cash still works", async () => {
  const shop = shopWith();
  shop.api.answer(getPaymentOptions, ({ body: { buyer } }) => ({
    data: [option(1), option(4, buyer ? `Not ${buyer.phone_number}` : null)],
  }));
  await openFilledIn(shop);
  await screen.findByText('Not +971501234567', {}, { timeout: 10_000 });
  expect(radio(/Lendly/)).toBeDisabled();
  expect(radio(/Lendly/)).toHaveAccessibleDescription(/Not \+971501234567/);
  expect(await placedOrder(shop)).toMatchObject({ payment_provider: 1 });
});

test('a provider that is down says so, and cash still works', async () => {
  const shop = await openFilledIn();
  shop.api.answer(placeOrder, refusing(424, 'provider_down', 'Card payment is not responding'));
  await userEvent.click(radio(/card/));
  await press('Place order and pay');
  expect(await screen.findByRole('alert')).toHaveTextContent('Card payment is not responding');

  shop.api.answer(placeOrder, () => PLACED);
  await userEvent.click(radio('Cash on Delivery'));
  expect(await placedOrder(shop)).toMatchObject({ payment_provider: 1 });
});
