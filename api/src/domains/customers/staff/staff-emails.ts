import { STAFF_LINK_HOURS } from '@afiya/contracts/backoffice/staff';
import type { Message } from '../../../core/mail/mail-message';
import type { CustomerRow } from '../accounts/account-tables';

export function invitation(
  publicUrl: string,
  { email, staffRole }: CustomerRow,
  url: string,
): Message {
  const subject = 'You can now open the back office';
  return {
    to: email,
    subject,
    heading: subject,
    blocks: [
      `Your role is ${staffRole}.`,
      { button: 'Open the back office', url },
      `The link works once, for ${STAFF_LINK_HOURS} hours. After that, sign in with this address at ${publicUrl}/admin.`,
    ],
  };
}

/** Tells a member of a change to their second factor, in case somebody else made it. */
export function securityNotice(
  publicUrl: string,
  { email }: CustomerRow,
  subject: string,
): Message {
  return {
    to: email,
    subject,
    heading: subject,
    blocks: [
      'If you did not expect this, reset your password and tell an owner of the shop at once.',
      { button: 'Open your account', url: `${publicUrl}/admin/me` },
    ],
  };
}
