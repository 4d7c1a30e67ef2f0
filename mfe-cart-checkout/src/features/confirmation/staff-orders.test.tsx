import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen } from '@testing-library/react';
import { cartSlice } from '../../entities/cart/cart-slices';
import { cartWith, CUSTOMER } from '../../testing/carts';
import { orderWith } from '../../testing/orders';
import { Confirmation } from './confirmation';

async function show(order, url = '/') {
  const { Wrapper, host } = createTestHost({ remote: 'cart-checkout', url });
  host.store.write(cartSlice, cartWith(1));
  await act(async () => render(<Confirmation order={order} token="t" />, { wrapper: Wrapper }));
  return host;
}
const row = (label) => screen.getByText(label).nextElementSibling;

test('an order that waits for its link offers Pay, and says when that page could not be opened', async () => {
  const due = { amount: fromFils(4200), by: 'link', url: '/api/orders/AF-1/pay?token=t' };
  await show(
    orderWith({ status: 'pending_payment' }, { kind: 'card', due }),
    '/?payment=unavailable',
  );
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('ready to pay');
  expect(screen.getByRole('link', { name: /Pay AED.42.00/ })).toHaveAttribute('href', due.url);
  expect(screen.getByText(/could not open the payment page/)).toBeVisible();
});

test('a phone order promises no e-mail, names no offer for its discount and leaves the cart alone', async () => {
  const [item] = orderWith().items;
  const host = await show(
    orderWith({
      customer: { ...CUSTOMER, email: '' },
      items: [{ ...item, discount: fromFils(500), total: fromFils(3700) }],
      discount: fromFils(500),
      delivery_method: 'standard',
      delivery_fee: fromFils(2550),
      cash_fee: fromFils(1050),
    }),
  );
  expect(screen.getByText(/Keep this link/)).toBeVisible();
  expect(row('Discount')).toHaveTextContent('5.00');
  expect(row('Cash on Delivery fee')).toHaveTextContent('10.50');
  expect(screen.getByText(/15\.00/)).toBeVisible();
  expect(host.store.read(cartSlice).cart_items).toHaveLength(1);
});

test('a parcel that came back asks for no cash', async () => {
  const parcel = { courier: 'Swift', tracking_number: 'S1', url: 'https://swift.example/S1' };
  await show(orderWith({ status: 'returned', parcel }));
  expect(screen.getByText('You have not been charged')).toBeVisible();
  expect(screen.getByRole('link', { name: /Track the parcel/ })).toHaveAttribute(
    'target',
    '_blank',
  );
});
