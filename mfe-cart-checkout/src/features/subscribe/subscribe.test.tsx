import { createSubscription, listSubscriptions } from '@afiya/contracts/cart-checkout/subscription';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CUSTOMER } from '../../testing/carts';
import { QUOTE, SUBSCRIPTION } from '../../testing/subscriptions';
import { Subscribe } from './subscribe';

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

beforeEach(() => sessionStorage.clear());

function open(book, quote = QUOTE) {
  const test = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER });
  const plan = { items: [{ product_variant_id: 1, quantity: 1 }], interval_months: 1 as const };
  render(<Subscribe plan={plan} quote={quote} book={book} />, { wrapper: test.Wrapper });
  return test;
}

const subscribe = () => userEvent.click(screen.getByRole('button', { name: 'Subscribe' }));

test('a missing address is pointed at, and nothing is sent', async () => {
  const { api } = open([]);
  await subscribe();
  expect(screen.getByLabelText('Emirate')).toHaveFocus();
  expect(api.requests).toEqual([]);
});

test('pressing again after a lost connection and a reload sends the same key', async () => {
  const { api } = open([home]);
  api.answer(createSubscription, () => Promise.reject(new Error('Offline')));
  await subscribe();
  expect(await screen.findByRole('alert')).toHaveTextContent('could not reach the shop');
  cleanup();
  const reloaded = open([home]);
  await subscribe();
  const [first, second] = [...api.requests, ...reloaded.api.requests];
  expect(first).toMatchObject({
    body: { expected_total: 42 },
    headers: { 'idempotency-key': expect.any(String) },
  });
  expect(second).toEqual(first);
});

test('a second subscription of the same goods is asked about', async () => {
  const { api, router } = open([home]);
  api.answer(listSubscriptions, () => ({ data: [SUBSCRIPTION] }));
  api.answer(createSubscription, ({ body }) => {
    if (body.beside.includes(SUBSCRIPTION.id)) return { data: { ...SUBSCRIPTION, id: 6 } };
    throw new ApiError(409, { code: 'same_goods', message: 'You already subscribe to B' });
  });
  await subscribe();
  expect(await screen.findByRole('dialog')).toHaveTextContent('Next on 28 February 2027');
  await userEvent.click(screen.getByRole('button', { name: 'Start another' }));
  expect(router.state.location.search).toBe('?id=6');
});

test('a form that is changed after its answer was lost leads to the first subscription', async () => {
  const { api, router, toasts } = open([home]);
  api.answer(createSubscription, () => {
    const first_answer = { data: SUBSCRIPTION };
    throw new ApiError(409, { code: 'already_subscribed', message: 'Made', first_answer });
  });
  await subscribe();
  expect(router.state.location.search).toBe('?id=5');
  expect(toasts[0].message).toContain('Your first try went through');
});

test('a price that has risen since the page was last shown is named', () => {
  open([home]);
  cleanup();
  const price = { amount: 48, currency: 'AED' };
  open([home], { ...QUOTE, items: [{ ...QUOTE.items[0], price }] });
  expect(screen.getByText(/price of B has gone up from AED.42.00 to AED.50.00/)).toBeVisible();
});
