import { checkLink } from '@afiya/contracts/account/authentication';
import { cancelOrder } from '@afiya/contracts/cart-checkout/order';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CancelOrder } from '../features/orders/cancel-order';
import { OrderDetails } from '../features/orders/order-details';
import { loadLinkState } from '../features/sign-in/link-state';
import { customer } from '../testing/customer';
import { Page as ConfirmEmail } from './confirm-email/page';
import { Page as Login } from './login/page';
import { Page as Profile } from './profile/page';
import { Page as ResetPassword } from './reset-password/page';

const SPENT = 'This link has expired or has already been used';
const refusing = (status, code, message) => () =>
  Promise.reject(new ApiError(status, { code, message }));
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

async function openLink(Page, answer) {
  const { Wrapper, api, host } = createTestHost({ remote: 'account', url: '/?token=secret' });
  api.answer(checkLink, answer);
  const data = await loadLinkState({ host, url: new URL('https://shop.example/?token=secret') });
  render(<Page data={data} />, { wrapper: Wrapper });
}

test.each(Object.entries({ ResetPassword, ConfirmEmail, Login }))(
  '%s says once that its link is spent, and asks for nothing',
  async (_, Page) => {
    await openLink(Page, refusing(422, 'invalid_link', SPENT));
    expect(await screen.findAllByText(SPENT)).toHaveLength(1);
    expect(screen.queryByRole('button')).toBeNull();
  },
);

test("a new address's link, opened signed out, leads to signing in and back", async () => {
  await openLink(ConfirmEmail, refusing(403, 'sign_in_first', 'To finish, sign in'));
  expect(screen.queryByRole('button')).toBeNull();
  expect(screen.getByRole('link', { name: 'Sign in to finish' })).toHaveAttribute(
    'href',
    `/login?return_to=${encodeURIComponent('/confirm-email?token=secret')}`,
  );
});

test.each([true, false])(
  'a new password is spoken of only if one will be needed: %s',
  async (clears) => {
    await openLink(ConfirmEmail, () => ({ purpose: 'confirm', clears_password: clears }));
    expect(screen.queryByText(/To keep your password/) !== null).toBe(clears);
  },
);

test('deleting the account says what becomes of its subscriptions', async () => {
  render(<Profile data={customer} />, {
    wrapper: createTestHost({ remote: 'account', customer }).Wrapper,
  });
  await press('Delete account');
  expect(screen.getByRole('dialog')).toHaveTextContent('Any subscriptions end');
});

describe('an order', () => {
  const aed = (amount: number) => ({ amount, currency: 'AED' });
  const order = (status: string, payment: object) => ({
    reference_number: 'AF-1',
    status,
    can_cancel: true,
    items: [],
    documents: [],
    customer,
    address: null,
    delivery_method: 'pickup',
    subtotal: aed(50),
    discount: aed(0),
    delivery_fee: aed(0),
    total: aed(50),
    vat: aed(2.38),
    payment: { provider: 2, status: 'paid', refunded: aed(0), ...payment },
  });

  test.each([
    ['cancelled', { refunding: aed(50) }, 'Your refund is on its way'],
    ['delivered', { refunding: aed(10) }, 'Your refund is on its way'],
    ['cancelled', { status: 'refunded', refunded: aed(50) }, 'Refunded'],
    ['delivered', {}, 'Paid'],
    ['placed', { provider: 905, kind: 'instalments', label: 'Lendly' }, 'Lendly'],
    ['placed', { provider: 905, kind: 'cash', status: 'unpaid' }, 'Pay when you collect'],
  ])('that is %s with %j says "%s"', (status, payment, said) => {
    render(<OrderDetails order={order(status, payment)} />, {
      wrapper: createTestHost({ remote: 'account' }).Wrapper,
    });
    expect(screen.getByText(said, { selector: 'p' })).toBeVisible();
  });

  test('that may have been paid promises a refund, and a refusal closes the question', async () => {
    const { Wrapper, api, toasts } = createTestHost({ remote: 'account', customer });
    api.answer(cancelOrder, refusing(409, 'invalid_transition', 'This order has been packed'));
    render(<CancelOrder order={order('pending_payment', { status: 'unpaid' })} />, {
      wrapper: Wrapper,
    });
    await press('Cancel order');
    expect(screen.getByRole('dialog')).toHaveTextContent('Anything you paid will be refunded');
    await press('Yes, cancel it');
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(toasts).toEqual([{ type: 'danger', message: 'This order has been packed' }]);
  });
});
