// Free of zod, so that any page can import it.
import { msg } from '../i18n/msg';

export const MIN_PASSWORD_LENGTH = 8;
export const MIN_STAFF_PASSWORD_LENGTH = 12;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_REVIEW_LENGTH = 2000;
export const MAX_MESSAGE_LENGTH = 5000;

/** How long each kind of e-mailed link works. */
export const LINK_MINUTES = { sign_in: 15, reset: 60, confirm: 24 * 60, new_email: 60 };

export const CONTACT_SUBJECTS = [
  msg('An order'),
  msg('Delivery'),
  msg('Returns and refunds'),
  msg('A product'),
  msg('Payments'),
  msg('My account'),
  msg('Wholesale and partnerships'),
  msg('Something else'),
] as const;
