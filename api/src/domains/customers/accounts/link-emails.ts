import { LINK_MINUTES } from '@afiya/contracts/account/limits';
import type { Message } from '../../../core/mail/mail-message';
import type { LinkPurpose } from './account-tables';

interface Email {
  path: string;
  subject: string;
  opening: string;
  button: string;
  ifNotYou: string;
}

const IGNORE = 'If you did not ask for it, you can ignore this email.';

const LETTERS: Record<LinkPurpose, Email> = {
  sign_in: {
    path: '/login',
    subject: 'Your login link',
    opening: 'Here is the link that you asked for.',
    button: 'Sign in',
    ifNotYou: IGNORE,
  },
  reset: {
    path: '/reset-password',
    subject: 'Reset your password',
    opening: 'Choose a new password, and we will sign you out everywhere else.',
    button: 'Choose a new password',
    ifNotYou: IGNORE,
  },
  confirm: {
    path: '/confirm-email',
    subject: 'Confirm your email address',
    opening:
      'Welcome. Confirm that this address is yours, and any orders that you placed with it as a guest will join your account.',
    button: 'Confirm my email address',
    ifNotYou: 'If you did not open an account, whoever did cannot see your orders.',
  },
  new_email: {
    path: '/confirm-email',
    subject: 'Confirm your new email address',
    opening: 'Your account moves to this address once you confirm it.',
    button: 'Confirm my new address',
    ifNotYou: IGNORE,
  },
};

/** It greets nobody by name: anyone can type any name beside a stranger's address. */
export function linkEmail(
  purpose: LinkPurpose,
  publicUrl: string,
  token: string,
): Omit<Message, 'to'> {
  const { path, subject, opening, button, ifNotYou } = LETTERS[purpose];
  const minutes = LINK_MINUTES[purpose];
  const lifetime = minutes > 60 ? `${minutes / 60} hours` : `${minutes} minutes`;
  return {
    subject,
    heading: subject,
    blocks: [
      opening,
      { button, url: `${publicUrl}${path}?token=${token}` },
      `The link works once, for ${lifetime}. ${ifNotYou}`,
    ],
  };
}
