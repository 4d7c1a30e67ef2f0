import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { orderWith } from '../../testing/orders';
import { SUBSCRIPTION } from '../../testing/subscriptions';
import { Subscribed } from './subscribed';

test.each([
  [{ kind: 'card', status: 'refunded', refunded: fromFils(4200) }, /AED.42.00 refunded/],
  [{ kind: 'card', status: 'paid', refunding: fromFils(4200) }, /Your refund is on its way/],
  [{ kind: 'cash' }, /You have not been charged/],
])('a cancelled first order with the payment %j says so', (payment, note) => {
  const orders = [orderWith({ status: 'cancelled' }, payment)];
  const { Wrapper } = createTestHost({ remote: 'cart-checkout' });
  render(<Subscribed subscription={{ ...SUBSCRIPTION, orders }} />, { wrapper: Wrapper });
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('first order is cancelled');
  expect(screen.getByText(note)).toBeVisible();
  expect(screen.queryByText(/to pay/)).toBeNull();
});
