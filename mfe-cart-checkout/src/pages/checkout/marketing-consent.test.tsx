import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { noteCheckout } from '@afiya/contracts/cart-checkout/reminders';
import { createTestHost } from '@afiya/platform/testing';
import { screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { cartSlice } from '../../entities/cart/cart-slices';
import { cartWith, CUSTOMER } from '../../testing/carts';
import { press, refusing } from '../../testing/pages';
import { open } from './testing/checkout-page';

test('the box starts unticked, goes with the order, and is taken back at once', async () => {
  const settings = { consent_wording: 'Send me offers', cart_reminders: true };
  const test = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER, settings });
  test.host.store.write(cartSlice, cartWith(1));
  test.api.answer(noteCheckout, () => ({}));
  test.api.answer(placeOrder, refusing(409, 'busy', 'Not now'));
  const sent = (endpoint) =>
    test.api.requests
      .filter(({ path }) => path === endpoint.path)
      .map(({ body }) => body.marketing_consent);
  open({}, test);

  const box = screen.getByRole('checkbox', { name: 'Send me offers' });
  expect(box).not.toBeChecked();
  await userEvent.click(box);
  await waitFor(() => expect(sent(noteCheckout).at(-1)).toBe(true), { timeout: 10_000 });
  await press(/^Place order/);
  await userEvent.click(box);
  expect(sent(noteCheckout).at(-1)).toBe(false);
  await press(/^Place order/);
  expect(sent(placeOrder)).toEqual([true, undefined]);
});
