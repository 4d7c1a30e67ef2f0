import { sendContactRequest } from '@afiya/contracts/account/contact';
import { updateCustomer } from '@afiya/contracts/account/customer';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { customer } from '../testing/customer';
import { Page as Contact } from './contact/page';
import { Page as Profile } from './profile/page';

test.each([
  ['Profile update failed', <Profile data={customer} />, updateCustomer, 'Save changes'],
  ['Something went wrong. Please try again later', <Contact />, sendContactRequest, 'Send message'],
])('a lost connection says "%s"', async (said, page, endpoint, name) => {
  const { Wrapper, api } = createTestHost({ remote: 'account', customer });
  api.answer(endpoint, () => Promise.reject(new Error('offline')));
  render(page, { wrapper: Wrapper });
  await userEvent.click(screen.getByRole('button', { name }));
  expect((await screen.findByRole('alert')).textContent).toBe(said);
});

test('the contact page offers only the ways that the merchant has set up', () => {
  const { Wrapper } = createTestHost({
    remote: 'account',
    settings: { whatsapp_number: '+971501234567' },
  });
  render(<Contact />, { wrapper: Wrapper });
  expect(screen.getByRole('link', { name: 'Chat on WhatsApp' })).toHaveAttribute(
    'href',
    'https://wa.me/971501234567',
  );
  expect(screen.queryByText('Call us')).toBeNull();
});
