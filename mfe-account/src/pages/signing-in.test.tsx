import { login } from '@afiya/contracts/account/authentication';
import { register } from '@afiya/contracts/account/customer';
import { createTestHost } from '@afiya/platform/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { customer } from '../testing/customer';
import { fill, press, refusing, show } from '../testing/pages';
import { Page as Login } from './login/page';
import { Page as Register } from './register/page';

const guest = () => createTestHost({ remote: 'account', signsInAs: customer });

test.each([
  ['/account/addresses', '/account/addresses'],
  ['/\\other.invalid', '/account/profile'],
])('signing in with %s as the way back leads to %s', async (wanted, reached) => {
  const shop = guest();
  shop.api.answer(login, () => ({ message: 'Login successful', token: 'secret' }));
  await show(shop, `/login?return_to=${encodeURIComponent(wanted)}`, { Page: Login });
  await fill({ Email: customer.email, Password: 'a long password' });
  await press('Sign in');
  expect(shop.router.state.location.pathname).toBe(reached);
  expect(shop.toasts).toMatchObject([{ message: 'Login successful' }]);
});

test('a refused phone number is named at its field, and Enter sends the corrected one', async () => {
  const shop = guest();
  const message = 'Please enter a valid phone number';
  shop.api.answer(register, refusing(422, 'invalid', message, { phone_number: [message] }));
  await show(shop, '/register', { Page: Register });
  await fill({
    'First name': 'Test',
    'Last name': 'Customer',
    'Phone number': '123',
    Email: customer.email,
    Password: 'a long password',
    'Confirm password': 'a long password',
  });
  await press('Create account');
  expect(screen.getByLabelText('Phone number')).toHaveAccessibleDescription(message);

  shop.api.answer(register, () => ({
    message: 'Welcome',
    data: { token: 'secret', needs_password: false },
  }));
  await fill({ 'Phone number': '٠٥٠١٢٣٤٥٦٧' });
  await userEvent.keyboard('{Enter}');
  expect(shop.api.requests.at(-1).body.phone_number).toBe('٠٥٠١٢٣٤٥٦٧');
  expect(shop.router.state.location.pathname).toBe('/account/profile');
});
