import {
  paySubscription,
  quoteSubscription,
  skipSubscription,
} from '@afiya/contracts/cart-checkout/subscription';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CUSTOMER } from '../../testing/carts';
import { QUOTE, SUBSCRIPTION } from '../../testing/subscriptions';
import { Manage } from './manage';

function open(changes = {}) {
  const test = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER });
  render(<Manage subscription={{ ...SUBSCRIPTION, ...changes }} book={[]} providers={[1]} />, {
    wrapper: test.Wrapper,
  });
  return test;
}

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const offline = () => Promise.reject(new Error('Offline'));

test('a skip names the date that was seen, and a failure stays in its dialog', async () => {
  const { api } = open();
  api.answer(skipSubscription, offline);
  await press('Skip');
  await press('Skip it');
  expect(await screen.findByRole('alert')).toHaveTextContent('could not reach the shop');
  expect(screen.getByRole('dialog')).toHaveTextContent('31 March 2027');
  expect(api.requests.at(-1).body).toEqual({ next_order_on: '2027-02-28' });
});

test('a charge that needs the shopper says so, and offers to pay', async () => {
  const message = 'Your bank wants you to confirm';
  const { api } = open({
    waiting_for: { code: 'authentication', message, retry_on: null, can_pay: true },
  });
  api.answer(paySubscription, offline);
  expect(screen.getByText(message)).toBeVisible();
  await press('Pay now');
  expect(api.requests.at(-1).path).toBe('/api/subscriptions/5/pay');
});

test('each way of delivery shows its fee before it is chosen', async () => {
  const { api } = open();
  const standard = { ...QUOTE.delivery.standard, fee: { amount: 15.75, currency: 'AED' } };
  api.answer(quoteSubscription, () => ({
    data: { ...QUOTE, delivery: { ...QUOTE.delivery, standard } },
  }));
  await press('Change delivery');
  await screen.findByText(/15\.75/);
  const way = (name) => screen.getByRole('radio', { name });
  expect(way('Standard Delivery')).toHaveAccessibleDescription(/^AED.15\.75$/);
  expect(way('Store Pickup')).toHaveAccessibleDescription('Free');
});

test('a shop that takes no cards does not offer one', async () => {
  open();
  await press('Change payment');
  expect(screen.getByRole('radio')).toHaveAccessibleName('Cash on Delivery');
});
