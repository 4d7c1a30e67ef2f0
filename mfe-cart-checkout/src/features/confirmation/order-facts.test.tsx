import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { orderWith } from '../../testing/orders';
import { OrderFacts } from './order-facts';

test.each([
  ['instalments', 'Lendly', 'Waiting for confirmation'],
  ['cash', 'Pay at the door', /Please have AED.42.00 ready/],
])('an unknown provider of %s is shown by its label and kind', (kind, label, note) => {
  const { Wrapper } = createTestHost({ remote: 'cart-checkout' });
  render(<OrderFacts order={orderWith({}, { provider: 905, kind, label })} />, {
    wrapper: Wrapper,
  });
  expect(screen.getByText(label)).toBeVisible();
  expect(screen.getByText(note)).toBeVisible();
});
