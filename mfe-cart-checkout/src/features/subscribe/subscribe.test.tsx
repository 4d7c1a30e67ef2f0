import { createSubscription } from '@afiya/contracts/cart-checkout/subscription';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CUSTOMER } from '../../testing/carts';
import { QUOTE } from '../../testing/subscriptions';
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

function open(book) {
  const test = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER });
  const plan = { items: [{ product_variant_id: 1, quantity: 1 }], interval_months: 1 as const };
  render(<Subscribe plan={plan} quote={QUOTE} book={book} />, { wrapper: test.Wrapper });
  return test;
}

const subscribe = () => userEvent.click(screen.getByRole('button', { name: 'Subscribe' }));

test('a missing address is pointed at, and nothing is sent', async () => {
  const { api } = open([]);
  await subscribe();
  expect(screen.getByLabelText('Emirate')).toHaveFocus();
  expect(api.requests).toEqual([]);
});

test('pressing again after a lost connection sends the same key', async () => {
  const { api } = open([home]);
  api.answer(createSubscription, () => Promise.reject(new Error('Offline')));
  await subscribe();
  expect(await screen.findByRole('alert')).toHaveTextContent('could not reach the shop');
  await subscribe();
  const [first, second] = api.requests.map(({ body }) => body);
  expect(first).toMatchObject({ expected_total: 42, idempotency_key: expect.any(String) });
  expect(second).toEqual(first);
});
