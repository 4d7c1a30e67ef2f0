import { getPaymentOptions } from '@afiya/contracts/cart-checkout/payment-options';
import { fromFils } from '@afiya/contracts/common/amounts';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { cartWith } from '../../testing/carts';
import { cash, hostWith, open } from './testing/checkout-page';

const plain = cartWith(1);
const { standard } = plain.delivery;
const cart = cartWith(1, {
  delivery: { ...plain.delivery, pickup: { ...standard, available: false, offered: false } },
  delivery_areas: {
    express: ['Dubai', 'Sharjah'],
    express_names: 'Dubai and Sharjah',
    standard: [
      { ...standard, emirate: 'Ajman', fee: fromFils(3000), total: fromFils(7200) },
      {
        ...standard,
        emirate: 'Fujairah',
        available: false,
        promise: 'We do not deliver to Fujairah',
      },
    ],
  },
});

async function deliverTo(emirate: string) {
  const test = hostWith(cart);
  test.api.answer(getPaymentOptions, () => ({ data: [cash] }));
  open({ book: [] }, test);
  await userEvent.selectOptions(screen.getByLabelText('Emirate'), emirate);
  return test;
}

test("the total and the ways to pay follow the emirate's fee", async () => {
  const { api } = await deliverTo('Ajman');
  expect(
    within(screen.getByRole('region', { name: 'Order summary' })).getByText(/72\.00/),
  ).toBeVisible();
  expect(screen.getByText('Express Delivery is only available in Dubai and Sharjah')).toBeVisible();
  expect(screen.queryByRole('radio', { name: 'Store Pickup' })).toBeNull();
  await waitFor(() => expect(api.requests.at(-1)?.body).toMatchObject({ emirate: 'Ajman' }));
});

test('express goes wherever the shop says', async () => {
  await deliverTo('Sharjah');
  expect(screen.getByRole('radio', { name: 'Express Delivery' })).toBeEnabled();
});

test('an emirate with no delivery is named at once, and no order is sent', async () => {
  const { orders } = await deliverTo('Fujairah');
  expect(screen.getByRole('radio', { name: 'Standard Delivery' })).toHaveAccessibleDescription(
    /We do not deliver to Fujairah/,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Place order' }));
  expect(screen.getByLabelText('Emirate')).toBeInvalid();
  expect(orders()).toEqual([]);
});
