import {
  login,
  loginWithMagicLink,
  requestMagicLink,
} from '@afiya/contracts/account/authentication';
import { register } from '@afiya/contracts/account/customer';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { LoginForm } from './login-form';
import { MagicLink } from './magic-link';
import { RegisterForm } from './register-form';

const lost = new Error('offline');
const tooMany = new ApiError(429, { code: 'rate_limited', message: 'Too many tries' });

beforeEach(() => localStorage.clear());

test.each([
  ['Login failed', <LoginForm />, login, 'Sign in', lost],
  ['Too many tries', <LoginForm />, login, 'Sign in', tooMany],
  ['Failed to send magic link', <LoginForm />, requestMagicLink, 'Email me a login link', lost],
  [
    'Failed to send magic linkToo many tries',
    <LoginForm />,
    requestMagicLink,
    'Email me a login link',
    tooMany,
  ],
  ['Registration failed', <RegisterForm />, register, 'Create account', lost],
])('a form says "%s" and keeps what was typed', async (said, form, endpoint, name, failure) => {
  const { Wrapper, api } = createTestHost({ remote: 'account' });
  api.answer(endpoint, () => Promise.reject(failure));
  render(form, { wrapper: Wrapper });
  // As a password manager does it: with no input event.
  screen.getByLabelText<HTMLInputElement>('Email').value = 'a@example.com';
  await userEvent.click(screen.getByRole('button', { name }));
  expect((await screen.findByRole('alert')).textContent).toBe(said);
  expect(api.requests).toMatchObject([{ body: { email: 'a@example.com' } }]);
  expect(screen.getByLabelText('Email')).toHaveValue('a@example.com');
});

test('a browser that asked for some other link is asked for a click', async () => {
  localStorage.setItem('login-link-request', JSON.stringify({ key: 'older', returnTo: null }));
  const { Wrapper, api, toasts } = createTestHost({ remote: 'account' });
  api.answer(loginWithMagicLink, ({ body }) => {
    if (body.browser_key) throw new ApiError(409, { code: 'other_browser', message: '' });
    return { message: 'Login successful', data: { token: 't', needs_password: false } };
  });
  render(<MagicLink token="secret" />, { wrapper: Wrapper });
  await userEvent.click(await screen.findByRole('button', { name: 'Continue to sign in' }));
  expect(toasts).toMatchObject([{ message: 'Login successful' }]);
  expect(localStorage).toHaveLength(0);
});
