import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import {
  emailField,
  linkToken,
  messageSchema,
  newPasswordFields,
  passwordGuess,
  passwordsMatch,
} from './fields';

/** `needs_password` is true when the account has none, and the shopper should be offered one. */
export const signedInSchema = z.extend(messageSchema, {
  data: z.object({ token: z.string(), needs_password: z.boolean() }),
});

/**
 * A random value that a browser stores, so that it is recognised when its sign-in link is opened.
 */
const browserKey = z.optional(textField(200));

export const login = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/login',
  summary: 'Sign in by password',
  access: 'public',
  body: z.object({ email: emailField, password: passwordGuess }),
  response: z.extend(messageSchema, { token: z.string() }),
});

export const logout = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/logout',
  summary: 'Revoke the bearer token, if there is one',
  access: 'public',
  response: z.object({}),
});

export const requestMagicLink = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/request-magic-link',
  summary: 'E-mail a sign-in link. The answer is the same whether or not the account exists',
  access: 'public',
  body: z.object({ email: emailField, browser_key: browserKey }),
  response: messageSchema,
});

export const loginWithMagicLink = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/login-with-magic-link',
  summary: 'Spend a sign-in link. With a key that did not ask for it: 409, and nothing is spent',
  access: 'public',
  body: z.object({ token: linkToken, browser_key: browserKey }),
  response: signedInSchema,
});

export const forgotPassword = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/forgot-password',
  summary: 'E-mail a reset link. The answer is the same whether or not the account exists',
  access: 'public',
  body: z.object({ email: emailField }),
  response: messageSchema,
});

export const resetPassword = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/reset-password',
  summary: 'Spend a reset link: set the password, revoke every token and sign in',
  access: 'public',
  body: z.object({ token: linkToken, ...newPasswordFields }).check(passwordsMatch),
  response: signedInSchema,
});

export const checkLink = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/check-link',
  summary: 'Say what a link is for, or give the refusal that spending it would. Nothing is spent',
  access: 'public',
  body: z.object({ token: linkToken }),
  response: z.object({ purpose: z.string(), clears_password: z.boolean() }),
});

export const requestConfirmation = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/request-confirmation',
  summary: 'E-mail the link that proves the mailbox again',
  access: 'customer',
  response: messageSchema,
});

export const confirmEmail = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/confirm-email',
  summary:
    'Spend the link that proves a mailbox, and sign in. A new address needs the account to be signed in',
  access: 'public',
  body: z.object({ token: linkToken }),
  response: signedInSchema,
});

/** Needed unless the account has no password. */
const currentPassword = z.optional(passwordGuess);

export const changePassword = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/change-password',
  summary: 'Set a new password, and revoke every other token',
  access: 'customer',
  body: z.object({ current_password: currentPassword, ...newPasswordFields }).check(passwordsMatch),
  response: messageSchema,
});

export const changeEmail = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/change-email',
  summary: 'E-mail a link to a new address, which takes over once the link is spent',
  access: 'customer',
  body: z.object({ email: emailField, current_password: currentPassword }),
  response: messageSchema,
});

export const deleteAccount = defineEndpoint({
  method: 'DELETE',
  path: '/api/me',
  summary: 'Delete the account and what it holds. Invoices stay',
  access: 'customer',
  body: z.object({ current_password: currentPassword }),
  response: messageSchema,
});
