import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { cartWith, CUSTOMER } from '../../testing/carts';
import { METHODS } from '../../testing/payment-methods';
import { Checkout } from './checkout';

test('a provider that no contract names is offered in its own words, and can be paid with', async () => {
  const { api, Wrapper } = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER });
  const instalments = Array(4).fill(fromFils(1050));
  const options = [
    { provider: 1, refusal: null, instalments: [], method: METHODS[1] },
    { provider: 905, refusal: null, instalments, method: METHODS[4] },
  ];
  api.answer(placeOrder, () => Promise.reject(new Error('Offline')));
  render(<Checkout cart={cartWith(1)} book={[]} firstOptions={options} isUpdating={false} />, {
    wrapper: Wrapper,
  });

  await userEvent.click(screen.getByRole('radio', { name: /pick.?up/i }));
  await userEvent.click(screen.getByRole('radio', { name: 'Pay later with Lendly' }));
  await userEvent.click(screen.getByRole('button', { name: 'Place order and pay' }));
  await screen.findByRole('alert');
  const sent = api.requests.find(({ path }) => path === placeOrder.path);
  expect(sent.body).toMatchObject({ payment_provider: 905 });
});
