import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { getPaymentOptions } from '@afiya/contracts/cart-checkout/payment-options';
import { cartLending } from '@afiya/contracts/cart-checkout/slots';
import { getCheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { fromFils } from '@afiya/contracts/common/amounts';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { setCookie } from '../../shared/browser-storage';
import { CartDrawer } from '../../features/cart-drawer/cart-drawer';
import { Fill as Lending } from '../../fills/lending';
import { CART_COOKIE, SENT_COOKIE } from '../../shared/storage-keys';
import { cartWith, CUSTOMER, UUID } from '../../testing/carts';
import { card, cash, hostWith, lender, open } from './testing/checkout-page';
import { press, radio, refusing } from '../../testing/pages';
import { METHODS } from '../../testing/payment-methods';

const place = () => press(/^Place order/);

beforeEach(() => {
  sessionStorage.clear();
  setCookie(SENT_COOKIE);
  setCookie(CART_COOKIE, UUID);
});

describe('over the ceiling for cash', () => {
  const message = 'Cash on Delivery is for orders of up to AED 5,000.00';

  test('cash says why, and another way is chosen', () => {
    open({ options: [{ ...cash, refusal: message }, card] });
    expect(radio('Cash on Delivery')).toBeDisabled();
    expect(radio('Cash on Delivery')).toHaveAccessibleDescription(expect.stringContaining(message));
    expect(radio(/card/)).toBeChecked();
  });

  test('a refusal on placing is at the ways to pay, and goes when another is chosen', async () => {
    const errors = { payment_provider: [message] };
    open({ options: [cash, card] }).api.answer(
      placeOrder,
      refusing(422, 'cash', message, { errors }),
    );
    await place();
    expect(screen.getByRole('group', { name: 'Payment method' })).toHaveAccessibleDescription(
      message,
    );
    await userEvent.click(radio(/card/));
    expect(screen.queryByText(message)).toBeNull();
  });
});

test('the fee for cash is in the total that is shown and sent, except for a pickup', async () => {
  const withFee = { ...cash, fee: { total: fromFils(1050), vat: fromFils(50) } };
  const { api, orders } = open({ options: [withFee, card] });
  api.answer(getPaymentOptions, () => ({ data: [withFee, card] }));
  api.answer(placeOrder, refusing(409, 'busy', 'Not now'));
  expect(radio('Cash on Delivery')).toHaveAccessibleDescription(/fee of AED.10.50/);
  expect(screen.getByText('Cash on Delivery fee')).toBeVisible();
  await userEvent.type(screen.getByLabelText(/Delivery note/), 'Ring');
  await place();
  await userEvent.click(radio(/Store Pickup/));
  expect(screen.queryByText('Cash on Delivery fee')).toBeNull();
  await place();

  const { standard, pickup } = cartWith(1).delivery;
  expect(orders().map(({ body }) => [body.expected_total, body.note])).toEqual([
    [standard.total.amount + 10.5, 'Ring'],
    [pickup.total.amount, 'Ring'],
  ]);
});

test('cash is withdrawn in an emirate where it is not offered', async () => {
  open({ options: [cash, card] }).api.answer(getPaymentOptions, ({ body }) => ({
    data: [{ ...cash, refusal: `Not in ${body.emirate}` }, card],
  }));
  await screen.findByText('Not in Dubai', {}, { timeout: 10_000 });
  expect(radio('Cash on Delivery')).toBeDisabled();
});

describe('a lender', () => {
  test('scores a known buyer before it is chosen, and its no is shown with its logo', async () => {
    const { api } = open({ options: [cash, lender] });
    api.answer(getPaymentOptions, ({ body }) => ({
      data: [cash, { ...lender, refusal: `No to ${body.buyer.email}` }],
    }));
    await screen.findByText(`No to ${CUSTOMER.email}`, {}, { timeout: 10_000 });
    const choice = radio('Pay later with Lendly');
    expect(choice).toBeDisabled();
    expect(choice.closest('label').querySelector('img').src).toContain('/media/lendly.webp');
  });

  test('that objects to a field has its error there, until another way is chosen', async () => {
    const errors = { 'customer.phone_number': ['Not this number'] };
    open({ options: [lender, cash] }).api.answer(
      placeOrder,
      refusing(422, 'payment_refused', 'No', { errors }),
    );
    await place();
    expect(screen.getByLabelText('Phone number')).toHaveAccessibleDescription(/Not this number/);
    expect(screen.getByLabelText('Phone number')).toHaveFocus();
    await userEvent.click(radio('Cash on Delivery'));
    expect(screen.queryByText('Not this number')).toBeNull();
  });

  test.each([
    ['declined', true, 'Lendly said no. You have not been charged.'],
    ['declined', false, /^Your payment was declined/],
    ['expired', true, /^The payment was not completed in time/],
  ])('words a return that is %s if it was the one tried (%s)', (outcome, was_tried, text) => {
    open(
      { options: [cash, { ...lender, was_tried }] },
      hostWith(cartWith(1), `/checkout?payment=${outcome}`),
    );
    expect(screen.getByText(text)).toBeVisible();
  });

  test("has its snippet in the cart's drawer", async () => {
    const { api, fill, Wrapper } = hostWith();
    const providers = [
      { provider: 4, method: METHODS[4], min_total: fromFils(0), max_total: null },
    ];
    api.answer(getCheckoutTerms, () => ({
      data: { providers, promises: { standard: '', express: null, pickup: '' } },
    }));
    fill(cartLending, Lending);
    render(<CartDrawer onClose={() => {}} />, { wrapper: Wrapper });
    expect(await screen.findByText(/with Lendly/)).toHaveTextContent('4 payments of AED 10.50');
  });
});

test('back from a provider, what has changed is named', () => {
  const changes = [{ code: 'price_changed', message: 'The price of B has gone up' }];
  open({ changes }, hostWith(cartWith(1), '/checkout?payment=cancelled'));
  expect(screen.getByText('The price of B has gone up')).toBeVisible();
  expect(screen.queryByText(/as you left it/)).toBeNull();
});
