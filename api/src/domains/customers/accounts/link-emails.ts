import { LINK_MINUTES } from '@afiya/contracts/account/limits';
import { localePath } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Translator } from '../../../core/language/translator';
import type { Message } from '../../../core/mail/mail-message';
import type { LinkPurpose } from './account-tables';

interface Email {
  path: string;
  subject: string;
  opening: string;
  button: string;
  ifNotYou: string;
}

const IGNORE = msg('If you did not ask for it, you can ignore this email.');

const LETTERS: Record<LinkPurpose, Email> = {
  sign_in: {
    path: '/login',
    subject: msg('Your login link'),
    opening: msg('Here is the link that you asked for.'),
    button: msg('Sign in'),
    ifNotYou: IGNORE,
  },
  reset: {
    path: '/reset-password',
    subject: msg('Reset your password'),
    opening: msg('Choose a new password, and we will sign you out everywhere else.'),
    button: msg('Choose a new password'),
    ifNotYou: IGNORE,
  },
  confirm: {
    path: '/confirm-email',
    subject: msg('Confirm your email address'),
    opening: msg(
      'Welcome. Confirm that this address is yours, and any orders that you placed with it as a guest will join your account.',
    ),
    button: msg('Confirm my email address'),
    ifNotYou: msg('If you did not open an account, whoever did cannot see your orders.'),
  },
  new_email: {
    path: '/confirm-email',
    subject: msg('Confirm your new email address'),
    opening: msg('Your account moves to this address once you confirm it.'),
    button: msg('Confirm my new address'),
    ifNotYou: IGNORE,
  },
};

/** It greets nobody by name: anyone can type any name beside a stranger's address. */
export function linkEmail(
  purpose: LinkPurpose,
  publicUrl: string,
  token: string,
  t: Translator,
): Omit<Message, 'to'> {
  const { path, subject, opening, button, ifNotYou } = LETTERS[purpose];
  const minutes = LINK_MINUTES[purpose];
  const lifetime =
    minutes > 60
      ? t('The link works once, for {hours, plural, other {# hours}}.', { hours: minutes / 60 })
      : t('The link works once, for {minutes, plural, other {# minutes}}.', { minutes });
  return {
    locale: t.locale,
    subject: t(subject),
    heading: t(subject),
    blocks: [
      t(opening),
      { button: t(button), url: `${publicUrl}${localePath(t.locale, path)}?token=${token}` },
      `${lifetime} ${t(ifNotYou)}`,
    ],
  };
}
