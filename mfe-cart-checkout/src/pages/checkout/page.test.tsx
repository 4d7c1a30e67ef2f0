import { getCart, joinCarts } from '@afiya/contracts/cart-checkout/cart';
import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { applyCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { getPaymentOptions } from '@afiya/contracts/cart-checkout/payment-options';
import { cartLending } from '@afiya/contracts/cart-checkout/slots';
import { getCheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { fromFils } from '@afiya/contracts/common/amounts';
import { findFirstAnswer } from '@afiya/contracts/common/idempotency';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server.node';
import { setCookie } from '../../shared/browser-storage';
import { cartSlice } from '../../entities/cart/cart-slices';
import { Checkout } from '../../features/checkout/checkout';
import { CartDrawer } from '../../features/cart-drawer/cart-drawer';
import { Fill as Lending } from '../../fills/lending';
import { CART_COOKIE, DRAFT_KEY, SENT_COOKIE } from '../../shared/storage-keys';
import { cartWith, CUSTOMER, UUID } from '../../testing/carts';
import { orderWith } from '../../testing/orders';
import { METHODS } from '../../testing/payment-methods';
import { loader } from './loader';
import { Page } from './page';

const home = {
  id: 7,
  country: '',
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '1 Example Road',
  building: 'Villa 2',
  nearest_landmark: null,
  is_default: true,
};
const cash = { provider: 1, refusal: null, instalments: [], method: METHODS[1] };
const card = { provider: 2, refusal: null, instalments: [], method: METHODS[2] };
const lender = { provider: 4, refusal: null, instalments: [], method: METHODS[4] };
const DATA = { book: [home], options: [cash], changes: [] };
const PLACED = { data: orderWith(), order_token: 'secret' };

function hostWith(cart = cartWith(1), url = '/checkout') {
  const test = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER, url });
  test.host.store.write(cartSlice, cart);
  for (const endpoint of [getCart, joinCarts]) test.api.answer(endpoint, () => cart);
  const orders = () => test.api.requests.filter(({ path }) => path === placeOrder.path);
  return { ...test, orders };
}
function open(data = {}, test = hostWith()) {
  render(<Page data={{ ...DATA, ...data }} />, { wrapper: test.Wrapper });
  return test;
}
const load = ({ host }) => loader({ host, url: new URL('http://shop.example.com/checkout') });
const place = () => userEvent.click(screen.getByRole('button', { name: /^Place order/ }));
const way = (name) => screen.getByRole('radio', { name });
const refuse =
  (status, code, message, rest = {}) =>
  () => {
    throw new ApiError(status, { code, message, ...rest });
  };

beforeEach(() => {
  sessionStorage.clear();
  setCookie(SENT_COOKIE);
  setCookie(CART_COOKIE, UUID);
});
afterEach(() => jest.restoreAllMocks());

describe('an order whose answer is lost', () => {
  async function lose() {
    const test = open();
    test.api.answer(placeOrder, () => Promise.reject(new Error('Offline')));
    await place();
    await screen.findByText(/could not reach the shop/);
    return test;
  }

  test('is found by a reload, which goes to its confirmation', async () => {
    const key = (await lose()).orders()[0].headers['idempotency-key'];
    cleanup();
    const reloaded = hostWith(null);
    reloaded.api.answer(findFirstAnswer, ({ body }) => ({
      data: body.key === key ? PLACED : null,
    }));
    const redirect = await load(reloaded).catch((thrown) => thrown);
    expect(redirect.headers.get('location')).toBe('/checkout/order-confirmation?reference=AF-1');
    expect([reloaded.toasts, reloaded.host.cookie('placed_orders')]).toEqual([[], 'AF-1.secret']);
  });

  test('is shown as it was placed when the form is changed and sent again', async () => {
    const { api, router, toasts } = await lose();
    api.answer(placeOrder, refuse(409, 'idempotency_conflict', 'No', { first_answer: PLACED }));
    await userEvent.click(way('Store Pickup'));
    await place();
    expect(router.state.location.search).toBe('?reference=AF-1');
    expect(toasts[0].message).toContain('the details that you gave then');
  });
});

test('a new total is no longer named once another way of delivery is chosen', async () => {
  open().api.answer(placeOrder, refuse(409, 'total_changed', 'Your total is now AED 50.00'));
  await place();
  await screen.findByText('Your total is now AED 50.00');
  await userEvent.click(way('Store Pickup'));
  expect(screen.queryByText(/Your total is now/)).toBeNull();
});

test('back from a provider, what has changed is named', () => {
  const changes = [{ code: 'price_changed', message: 'The price of B has gone up' }];
  open({ changes }, hostWith(cartWith(1), '/checkout?payment=cancelled'));
  expect(screen.getByText('The price of B has gone up')).toBeVisible();
  expect(screen.queryByText(/as you left it/)).toBeNull();
});

test("the cart's drawer has the total of the chosen way of delivery", async () => {
  const cart = cartWith(1);
  cart.delivery.standard = { ...cart.delivery.pickup, fee: fromFils(1575), total: fromFils(5775) };
  const { Wrapper } = open({}, hostWith(cart));
  await userEvent.click(way('Store Pickup'));
  render(<CartDrawer onClose={() => {}} />, { wrapper: Wrapper });
  const drawer = await screen.findByRole('dialog');
  expect(await within(drawer).findByText('Store Pickup')).toBeVisible();
  expect(drawer).not.toHaveTextContent('57.75');
});

test("an address that was typed as a guest stays chosen over the account's default", () => {
  const values = { emirate: 'Ajman', area: 'Al Nuaimiya' };
  sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ customerId: null, values }));
  open();
  expect(way('Somewhere else')).toBeChecked();
  expect(screen.getByLabelText('Area')).toHaveValue('Al Nuaimiya');
});

describe('a code that is typed and not applied', () => {
  test('is applied first, and its total is shown before anything is placed', async () => {
    const { api, orders } = open();
    const pickup = { ...cartWith(1).delivery.pickup, total: fromFils(3780) };
    const delivery = { standard: pickup, express: pickup, pickup };
    api.answer(applyCoupon, () =>
      cartWith(1, { coupon_code: 'TEN', total: pickup.total, delivery }),
    );
    await userEvent.type(screen.getByLabelText('Promo code'), 'ten');
    await place();
    expect(await screen.findByText(/applied the code TEN.*AED.37.80/)).toBeVisible();
    expect(orders()).toEqual([]);
    await place();
    expect(orders()).toMatchObject([{ body: { expected_total: 37.8 } }]);
  });

  test('stops the order while it is wrong', async () => {
    const { api, orders } = open();
    api.answer(applyCoupon, refuse(422, 'coupon_unknown', 'We do not have the code X'));
    await userEvent.type(screen.getByLabelText('Promo code'), 'x');
    await place();
    await screen.findByText(/We do not have the code X. Correct the code or clear it/);
    expect(orders()).toEqual([]);
  });
});

test('what is typed before the scripts arrive is kept, and cannot reload the page', () => {
  const { Wrapper } = hostWith();
  const page = <Checkout cart={cartWith(1)} book={[]} firstOptions={[cash]} isUpdating={false} />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<Wrapper>{page}</Wrapper>);
  expect(screen.getByRole('button', { name: 'Apply' })).toBeDisabled();
  screen.getByLabelText('Promo code').value = 'early';
  screen.getByLabelText('First name').value = 'Early';
  render(page, { container, hydrate: true, wrapper: Wrapper });
  expect(screen.getByLabelText('Promo code')).toHaveValue('early');
  expect(screen.getByLabelText('First name')).toHaveValue('Early');
});

describe('over the ceiling for cash', () => {
  const message = 'Cash on Delivery is for orders of up to AED 5,000.00';

  test('cash says why, and another way is chosen', () => {
    open({ options: [{ ...cash, refusal: message }, card] });
    expect(way('Cash on Delivery')).toBeDisabled();
    expect(way('Cash on Delivery')).toHaveAccessibleDescription(expect.stringContaining(message));
    expect(way(/card/)).toBeChecked();
  });

  test('a refusal on placing is at the ways to pay, and goes when another is chosen', async () => {
    const errors = { payment_provider: [message] };
    open({ options: [cash, card] }).api.answer(
      placeOrder,
      refuse(422, 'cash', message, { errors }),
    );
    await place();
    expect(screen.getByRole('group', { name: 'Payment method' })).toHaveAccessibleDescription(
      message,
    );
    await userEvent.click(way(/card/));
    expect(screen.queryByText(message)).toBeNull();
  });
});

test('with cookies blocked, the page says why it cannot go on', async () => {
  jest.spyOn(document, 'cookie', 'get').mockReturnValue('');
  const test = hostWith();
  open(await load(test), test);
  expect(screen.getByRole('heading', { name: 'Checkout needs cookies' })).toBeVisible();
  expect(screen.queryByRole('button', { name: /^Place order/ })).toBeNull();
});

describe('a lender', () => {
  test('scores a known buyer before it is chosen, and its no is shown with its logo', async () => {
    const { api } = open({ options: [cash, lender] });
    api.answer(getPaymentOptions, ({ body }) => ({
      data: [cash, { ...lender, refusal: `No to ${body.buyer.email}` }],
    }));
    await screen.findByText(`No to ${CUSTOMER.email}`, {}, { timeout: 10_000 });
    const choice = way('Pay later with Lendly');
    expect(choice).toBeDisabled();
    expect(choice.closest('label').querySelector('img').src).toContain('/media/lendly.webp');
  });

  test('that objects to a field has its error there, until another way is chosen', async () => {
    const errors = { 'customer.phone_number': ['Not this number'] };
    open({ options: [lender, cash] }).api.answer(
      placeOrder,
      refuse(422, 'payment_refused', 'No', { errors }),
    );
    await place();
    expect(screen.getByLabelText('Phone number')).toHaveAccessibleDescription(/Not this number/);
    expect(screen.getByLabelText('Phone number')).toHaveFocus();
    await userEvent.click(way('Cash on Delivery'));
    expect(screen.queryByText('Not this number')).toBeNull();
  });

  test.each([
    ['declined', true, 'Lendly said no. You have not been charged.'],
    ['declined', false, /^Your payment was declined/],
    ['expired', true, /^The payment was not completed in time/],
  ])('words a return that is %s if it was the one tried (%s)', (outcome, was_tried, text) => {
    open(
      { options: [cash, { ...lender, was_tried }] },
      hostWith(cartWith(1), `/checkout?payment=${outcome}`),
    );
    expect(screen.getByText(text)).toBeVisible();
  });

  test("has its snippet in the cart's drawer", async () => {
    const { api, fill, Wrapper } = hostWith();
    const providers = [
      { provider: 4, method: METHODS[4], min_total: fromFils(0), max_total: null },
    ];
    api.answer(getCheckoutTerms, () => ({
      data: { providers, promises: { standard: '', express: null, pickup: '' } },
    }));
    fill(cartLending, Lending);
    render(<CartDrawer onClose={() => {}} />, { wrapper: Wrapper });
    expect(await screen.findByText(/with Lendly/)).toHaveTextContent('4 payments of AED 10.50');
  });
});
