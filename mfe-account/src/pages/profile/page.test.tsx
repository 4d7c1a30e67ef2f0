import { changePassword } from '@afiya/contracts/account/authentication';
import { getMe, updateCustomer } from '@afiya/contracts/account/customer';
import { getMyConsent } from '@afiya/contracts/account/marketing';
import { createTestHost } from '@afiya/platform/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { customer } from '../../testing/customer';
import { fill, press, show } from '../../testing/pages';
import { loader as loadProfile } from './loader';
import { Page as Profile } from './page';

async function openProfile(current = () => customer) {
  const shop = createTestHost({ remote: 'account', customer });
  shop.api.answer(getMyConsent, () => ({ data: { subscribed: false } }));
  shop.api.answer(getMe, () => ({ customer: current(), orders: [], addresses: [] }));
  await show(shop, '/account/profile', { loader: loadProfile, Page: Profile });
  return shop;
}

test('saves a name and a language, and keeps the phone number', async () => {
  const { api, toasts } = await openProfile();
  api.answer(updateCustomer, () => ({ customer, message: 'Profile updated successfully' }));
  await fill({ 'First name': 'مريم' });
  await userEvent.selectOptions(screen.getByLabelText('Preferred language'), 'ar');
  await press('Save changes');
  expect(api.requests.at(-1).body).toMatchObject({
    first_name: 'مريم',
    language: 'ar',
    country_code: '+971',
    phone_number: '501234567',
  });
  expect(toasts).toEqual([{ type: 'success', message: 'Profile updated successfully' }]);
});

test('offers to set a password where there is none, and then to change it', async () => {
  let has_password = false;
  const { api } = await openProfile(() => ({ ...customer, has_password }));
  api.answer(changePassword, () => {
    has_password = true;
    return { message: 'Saved' };
  });
  await press('Set a password');
  await fill({ 'New password': 'a new password', 'Confirm password': 'a new password' });
  await press('Save password');
  expect(await screen.findByRole('button', { name: 'Change password' })).toBeVisible();
});

test('deleting the account says what becomes of its subscriptions', async () => {
  await openProfile();
  await press('Delete account');
  expect(screen.getByRole('dialog')).toHaveTextContent('Any subscriptions end');
});
