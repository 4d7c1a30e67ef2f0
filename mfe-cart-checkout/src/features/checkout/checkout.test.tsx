import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { DRAFT_KEY } from '../../shared/storage-keys';
import { cartWith, CUSTOMER } from '../../testing/carts';
import { METHODS } from '../../testing/payment-methods';
import { Checkout } from './checkout';

const home = {
  id: 7,
  country: '',
  emirate: 'Sharjah',
  area: 'Al Khan',
  street: '1 Example Road',
  building: 'Villa 2',
  nearest_landmark: null,
  is_default: true,
};
const cash = { provider: 1, refusal: null, instalments: [], method: METHODS[1] };

function open({ cart = cartWith(1), book = [], customer = undefined } = {}) {
  const test = createTestHost({ remote: 'cart-checkout', customer });
  render(<Checkout cart={cart} book={book} firstOptions={[cash]} isUpdating={false} />, {
    wrapper: test.Wrapper,
  });
  return test;
}

beforeEach(() => sessionStorage.clear());

test("a customer's details and default address are ready, and a lost connection loses nothing", async () => {
  const { api } = open({ customer: CUSTOMER, book: [home] });
  api.answer(placeOrder, () => Promise.reject(new Error('Offline')));
  expect(screen.getByRole('radio', { name: 'Express Delivery' })).toBeDisabled();
  await userEvent.click(screen.getByRole('button', { name: 'Place order' }));

  expect(await screen.findByRole('alert')).toHaveTextContent('could not reach the shop');
  expect(api.requests.find(({ path }) => path === placeOrder.path).body).toMatchObject({
    customer: { email: CUSTOMER.email },
    address: { building: 'Villa 2' },
    payment_provider: 1,
    expected_total: 42,
  });
  expect(screen.getByLabelText('Email')).toHaveValue(CUSTOMER.email);
});

test('every field tells autofill what it is', () => {
  open();
  const fields = [
    ...document.querySelectorAll(
      'form[novalidate] :is(select, input:not([type=radio], [type=hidden]))',
    ),
  ];
  expect(
    fields.map((field) => field.getAttribute('autocomplete').replace('shipping ', '')),
  ).toEqual([
    'given-name',
    'family-name',
    'email',
    'tel',
    'country-name',
    'address-level1',
    'address-level2',
    'address-line1',
    'address-line2',
    'address-line3',
    'off',
  ]);
  expect(screen.getAllByRole('option')).toHaveLength(1 + 8);
});

test('outside its hours express cannot be chosen, and says why', () => {
  const cart = cartWith(1);
  cart.delivery.express = { ...cart.delivery.express, available: false, promise: 'Not at night' };
  open({ cart });
  expect(screen.getByRole('radio', { name: 'Express Delivery' })).toBeDisabled();
  expect(screen.getByRole('radio', { name: 'Express Delivery' })).toHaveAccessibleDescription(
    /Not at night/,
  );
});

test.each([
  JSON.stringify({ customerId: 9, values: { email: 'other@example.com' } }),
  '{broken',
  'null',
  '{"customerId":null,"values":{"email":5}}',
])('the draft %s is ignored', (draft) => {
  sessionStorage.setItem(DRAFT_KEY, draft);
  open();
  expect(screen.getByLabelText('Email')).toHaveValue('');
});
