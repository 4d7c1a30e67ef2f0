import { getCart, joinCarts, type Cart } from '@afiya/contracts/cart-checkout/cart';
import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { createTestHost, type FakeApi, type TestHost } from '@afiya/platform/testing';
import { render } from '@testing-library/react';
import { cartSlice } from '../../../entities/cart/cart-slices';
import { Page } from '../page';
import { cartWith, CUSTOMER } from '../../../testing/carts';
import { METHODS } from '../../../testing/payment-methods';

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
export const cash = { provider: 1, refusal: null, instalments: [], method: METHODS[1] };
export const card = { provider: 2, refusal: null, instalments: [], method: METHODS[2] };
export const lender = { provider: 4, refusal: null, instalments: [], method: METHODS[4] };

type CheckoutHost = TestHost & { orders(): FakeApi['requests'] };

/** A customer with this cart. */
export function hostWith(cart: Cart | null = cartWith(1), url = '/checkout'): CheckoutHost {
  const test = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER, url });
  test.host.store.write(cartSlice, cart);
  for (const endpoint of [getCart, joinCarts]) test.api.answer(endpoint, () => cart);
  const orders = () => test.api.requests.filter(({ path }) => path === placeOrder.path);
  return { ...test, orders };
}

/** Shows checkout with a saved address and cash, unless `data` says otherwise. */
export function open(data = {}, test = hostWith()): CheckoutHost {
  render(<Page data={{ book: [home], options: [cash], changes: [], ...data }} />, {
    wrapper: test.Wrapper,
  });
  return test;
}
