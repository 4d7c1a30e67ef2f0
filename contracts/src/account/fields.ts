import * as z from 'zod/mini';
import { textField } from '../common/fields';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits';

const INVALID_EMAIL = 'Please enter a valid email address';
const PASSWORD_LENGTH = `A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`;

/** In lower case and without the spaces around it, which is how addresses are compared. */
export const emailField = z.string(INVALID_EMAIL).check(
  z.trim(),
  z.toLowerCase(),
  z.refine(
    (email) => email.length <= 254 && z.regexes.html5Email.test(email) && /@.+\./.test(email),
    INVALID_EMAIL,
  ),
);

/** A password that is only compared, so any length that could be right is let through. */
export const passwordGuess = z
  .string('Please enter your password')
  .check(
    z.minLength(1, 'Please enter your password'),
    z.maxLength(MAX_PASSWORD_LENGTH * 2, PASSWORD_LENGTH),
  );

export const newPasswordFields = {
  password: z
    .string(PASSWORD_LENGTH)
    .check(
      z.refine(
        (text) =>
          [...text].length >= MIN_PASSWORD_LENGTH && [...text].length <= MAX_PASSWORD_LENGTH,
        PASSWORD_LENGTH,
      ),
    ),
  confirm_password: z.string('Passwords do not match'),
};

export const passwordsMatch = z.refine<{ password: string; confirm_password: string }>(
  ({ password, confirm_password }) => password === confirm_password,
  { message: 'Passwords do not match', path: ['confirm_password'] },
);

/** The secret of an e-mailed link. */
export const linkToken = textField(200, 'The link is incomplete');

export const messageSchema = z.object({ message: z.string() });
