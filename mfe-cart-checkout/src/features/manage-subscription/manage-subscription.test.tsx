import {
  changeSubscription,
  orderSubscriptionNow,
  pauseSubscription,
  paySubscription,
  quoteSubscription,
  skipSubscription,
} from '@afiya/contracts/cart-checkout/subscription';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CUSTOMER } from '../../testing/carts';
import { orderWith } from '../../testing/orders';
import { METHODS } from '../../testing/payment-methods';
import { QUOTE, SUBSCRIPTION } from '../../testing/subscriptions';
import { ManageSubscription } from './manage-subscription';

function open(changes = {}, providers = [1]) {
  const test = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER });
  render(
    <ManageSubscription
      subscription={{ ...SUBSCRIPTION, ...changes }}
      book={[]}
      providers={providers.map((provider) => ({ provider, method: METHODS[provider] }))}
    />,
    {
      wrapper: test.Wrapper,
    },
  );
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

test('an unknown provider is shown by its label', () => {
  open({ payment_provider: 905, payment_label: 'Lendly', card: null });
  expect(screen.getByText('Lendly')).toBeVisible();
});

test('a shop that takes no cards does not offer one', async () => {
  open();
  await press('Change payment');
  expect(screen.getByRole('radio')).toHaveAccessibleName('Cash on Delivery');
});

describe('on a page that is out of date', () => {
  const moved = { ...SUBSCRIPTION, next_order_on: '2027-03-31' };
  const renewed = { ...moved, orders: [orderWith()] };
  const skip = [skipSubscription, ['Skip', 'Skip it']];
  const orderNow = [orderSubscriptionNow, ['Order now', 'Place order']];

  test.each([
    [/^Nothing was skipped: order AF-1 for AED.42.00/, ...skip, renewed, true],
    [/^That order had already been skipped or moved. Next order on 31 March/, ...skip, moved, true],
    [/^Skipped. Next order on 31 March/, ...skip, moved, false],
    [/^No order was placed.*choose Order now again/, ...orderNow, moved, true],
    [/^Order AF-1 .* had already been placed/, ...orderNow, renewed, true],
    [/^Your order is placed: AF-1/, ...orderNow, renewed, false],
    [
      /^Paused.*Order AF-1 .* stands/,
      pauseSubscription,
      ['Pause'],
      { ...renewed, status: 'paused' },
      false,
    ],
  ])('the shopper is told %s', async (message, endpoint, buttons, data, is_stale) => {
    const { api, toasts } = open();
    api.answer(endpoint, () => ({ data, is_stale }));
    for (const name of buttons) await press(name);
    expect(toasts).toMatchObject([{ message: expect.stringMatching(message) }]);
    expect(toasts[0].link?.to).toBe(data.orders.length > 0 ? '/account/order/AF-1' : undefined);
  });
});

test('before a new card is saved, an overdue order and its amount are named', async () => {
  open({ is_due: true }, [1, 2]);
  await press('Change payment');
  expect(screen.getByRole('dialog')).toHaveTextContent(/overdue.*we will charge it AED.42.00/);
  expect(screen.getByRole('dialog')).not.toHaveTextContent('charges nothing');
});

test('the recipient is shown, and can be somebody else', async () => {
  const { api } = open({ customer: { ...CUSTOMER, is_account_holder: true } });
  api.answer(changeSubscription, () => ({ data: SUBSCRIPTION }));
  expect(screen.getByText(CUSTOMER.phone_number)).toBeVisible();
  await press('Change recipient');
  await userEvent.click(screen.getByRole('radio', { name: 'Somebody else' }));
  await press('Save');
  expect(screen.getByLabelText('First name')).toHaveFocus();
  await userEvent.keyboard('Other{Tab}Person{Tab}0559876543');
  await press('Save');
  expect(api.requests.at(-1).body).toEqual({
    customer: { first_name: 'Other', last_name: 'Person', phone_number: '+971559876543' },
  });
});
