import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { cartWith } from '../../testing/carts';
import { FreeDelivery } from './free-delivery';

test('a fee that is never waived is promised no free delivery', () => {
  const cart = cartWith(1);
  cart.delivery.standard = { ...cart.delivery.standard, fee: fromFils(1575) };
  render(<FreeDelivery cart={cart} />, {
    wrapper: createTestHost({ remote: 'cart-checkout' }).Wrapper,
  });
  expect(screen.getByText(/FREE/)).toHaveTextContent("You're eligible for FREE Express Delivery!");
});

test('a cart that is collected is still told how much more earns the gift', () => {
  const cart = { ...cartWith(1), next_gift: { name: 'Lip Balm', remaining: fromFils(4550) } };
  render(<FreeDelivery cart={cart} isPickup />, {
    wrapper: createTestHost({ remote: 'cart-checkout' }).Wrapper,
  });
  expect(screen.getByText(/Spend/)).toHaveTextContent(
    'Spend AED 45.50 more to get Lip Balm as a free gift',
  );
  expect(screen.getAllByRole('progressbar')).toHaveLength(1);
});
