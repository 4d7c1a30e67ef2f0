import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { findFirstAnswer } from '@afiya/contracts/common/idempotency';
import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { setCookie } from '../../shared/browser-storage';
import { CART_COOKIE, SENT_COOKIE } from '../../shared/storage-keys';
import { UUID } from '../../testing/carts';
import { hostWith, open } from './testing/checkout-page';
import { orderWith } from '../../testing/orders';
import { press, radio, refusing } from '../../testing/pages';
import { loader } from './loader';

const PLACED = { data: orderWith(), order_token: 'secret' };

const load = ({ host }) => loader({ host, url: new URL('http://shop.example.com/checkout') });
const place = () => press(/^Place order/);

beforeEach(() => {
  sessionStorage.clear();
  setCookie(SENT_COOKIE);
  setCookie(CART_COOKIE, UUID);
});

async function lose() {
  const test = open();
  test.api.answer(placeOrder, () => Promise.reject(new Error('Offline')));
  await place();
  await screen.findByText(/could not reach the shop/);
  return test;
}

test('an order whose answer is lost is found by a reload, which goes to its confirmation', async () => {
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

test('an order whose answer is lost is shown as it was placed when the form is changed and sent again', async () => {
  const { api, router, toasts } = await lose();
  api.answer(placeOrder, refusing(409, 'idempotency_conflict', 'No', { first_answer: PLACED }));
  await userEvent.click(radio('Store Pickup'));
  await place();
  expect(router.state.location.search).toBe('?reference=AF-1');
  expect(toasts[0].message).toContain('the details that you gave then');
});
