import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { applyCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { fromFils } from '@afiya/contracts/common/amounts';
import { jest } from '@jest/globals';
import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server.node';
import { setCookie } from '../../shared/browser-storage';
import { Checkout } from '../../features/checkout/checkout';
import { CartDrawer } from '../../features/cart-drawer/cart-drawer';
import { CART_COOKIE, DRAFT_KEY, SENT_COOKIE } from '../../shared/storage-keys';
import { cartWith, UUID } from '../../testing/carts';
import { cash, hostWith, open } from './testing/checkout-page';
import { press, radio, refusing } from '../../testing/pages';
import { loader } from './loader';

const load = ({ host }) => loader({ host, url: new URL('http://shop.example.com/checkout') });
const place = () => press(/^Place order/);

beforeEach(() => {
  sessionStorage.clear();
  setCookie(SENT_COOKIE);
  setCookie(CART_COOKIE, UUID);
});
afterEach(() => jest.restoreAllMocks());

test('a new total is no longer named once another way of delivery is chosen', async () => {
  open().api.answer(placeOrder, refusing(409, 'total_changed', 'Your total is now AED 50.00'));
  await place();
  await screen.findByText('Your total is now AED 50.00');
  await userEvent.click(radio('Store Pickup'));
  expect(screen.queryByText(/Your total is now/)).toBeNull();
});

test("the cart's drawer has the total of the chosen way of delivery", async () => {
  const cart = cartWith(1);
  cart.delivery.standard = { ...cart.delivery.pickup, fee: fromFils(1575), total: fromFils(5775) };
  const { Wrapper } = open({}, hostWith(cart));
  await userEvent.click(radio('Store Pickup'));
  render(<CartDrawer onClose={() => {}} />, { wrapper: Wrapper });
  const drawer = await screen.findByRole('dialog');
  expect(await within(drawer).findByText('Store Pickup')).toBeVisible();
  expect(drawer).not.toHaveTextContent('57.75');
});

test("an address that was typed as a guest stays chosen over the account's default", () => {
  const values = { emirate: 'Ajman', area: 'Al Nuaimiya' };
  sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ customerId: null, values }));
  open();
  expect(radio('Somewhere else')).toBeChecked();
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
    api.answer(applyCoupon, refusing(422, 'coupon_unknown', 'We do not have the code X'));
    await userEvent.type(screen.getByLabelText('Promo code'), 'x');
    await place();
    await screen.findByText(/We do not have the code X. Correct the code or clear it/);
    expect(orders()).toEqual([]);
  });
});

test('what is typed before the scripts arrive is kept, and is sent together with a code', () => {
  const { Wrapper } = hostWith();
  const page = <Checkout cart={cartWith(1)} book={[]} firstOptions={[cash]} isUpdating={false} />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<Wrapper>{page}</Wrapper>);
  const formOf = (name) => screen.getByRole('button', { name }).form;
  expect(formOf('Apply')).toBe(formOf('Place order'));
  screen.getByLabelText('Promo code').value = 'early';
  screen.getByLabelText('First name').value = 'Early';
  render(page, { container, hydrate: true, wrapper: Wrapper });
  expect(formOf('Apply')).not.toBe(formOf('Place order'));
  expect(screen.getByLabelText('Promo code')).toHaveValue('early');
  expect(screen.getByLabelText('First name')).toHaveValue('Early');
});

test('with cookies blocked, the page says why it cannot go on', async () => {
  jest.spyOn(document, 'cookie', 'get').mockReturnValue('');
  const test = hostWith();
  open(await load(test), test);
  expect(screen.getByRole('heading', { name: 'Checkout needs cookies' })).toBeVisible();
  expect(screen.queryByRole('button', { name: /^Place order/ })).toBeNull();
});
