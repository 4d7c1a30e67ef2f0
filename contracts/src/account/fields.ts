import * as z from 'zod/mini';
import { textField } from '../common/fields';
import { fieldMessage } from '../i18n/field-message';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './limits';

const INVALID_EMAIL = fieldMessage('Please enter a valid email address');
const PASSWORD_LENGTH = fieldMessage('A password has {min} to {max} characters', {
  min: MIN_PASSWORD_LENGTH,
  max: MAX_PASSWORD_LENGTH,
});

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
  .string(fieldMessage('Please enter your password'))
  .check(
    z.minLength(1, fieldMessage('Please enter your password')),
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
  confirm_password: z.string(fieldMessage('Passwords do not match')),
};

export const passwordsMatch = z.refine<{ password: string; confirm_password: string }>(
  ({ password, confirm_password }) => password === confirm_password,
  { message: fieldMessage('Passwords do not match'), path: ['confirm_password'] },
);

/** The secret of an e-mailed link. */
export const linkToken = textField(200, fieldMessage('The link is incomplete'));

export const messageSchema = z.object({ message: z.string() });
