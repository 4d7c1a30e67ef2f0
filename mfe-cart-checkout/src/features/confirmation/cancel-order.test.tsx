import { cancelOrder } from '@afiya/contracts/cart-checkout/order';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { orderWith } from '../../testing/orders';
import { CancelOrder } from './cancel-order';

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

async function ask(order) {
  const test = createTestHost({ remote: 'cart-checkout' });
  render(<CancelOrder order={order} token="secret" />, { wrapper: test.Wrapper });
  await press('Cancel order');
  return test;
}

test.each([
  ['pending_payment', { kind: 'card' }, 'Anything you paid will be refunded'],
  ['placed', { kind: 'card', status: 'paid' }, /We will refund AED.42.00/],
  ['placed', { kind: 'cash' }, 'You have not been charged'],
])('cancelling an order that is %s, with the payment %j', async (status, payment, promise) => {
  await ask(orderWith({ status }, payment));
  expect(screen.getByRole('dialog')).toHaveTextContent(promise);
});

test('an order that was packed meanwhile closes the dialog with the refusal', async () => {
  const { api, toasts } = await ask(orderWith());
  const message = 'This order has been packed';
  api.answer(cancelOrder, () => {
    throw new ApiError(409, { code: 'invalid_transition', message });
  });
  await press('Yes, cancel it');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(toasts).toMatchObject([{ message, type: 'warning' }]);
});
