import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import type { Db } from '../../../core/database/database';
import { DAY, later } from '../../../core/dubai-time';
import type { Message } from '../../../core/mail/mail-message';
import { findContact } from './consents';
import { lockMailbox } from './mailboxes';
import type { MarketingContext } from './marketing-context';

export const ONE_CLICK_PATH = '/api/marketing/unsubscribe';

export const linkPage = (token: string): string => `/newsletter?token=${encodeURIComponent(token)}`;

export function unsubscribeLinks(
  origin: string,
  token: string,
  locale: Locale,
): { page: string; oneClick: string } {
  return {
    page: origin + localePath(locale, linkPage(token)),
    oneClick: `${origin}${ONE_CLICK_PATH}?token=${token}&locale=${locale}`,
  };
}

/** The one way to send marketing: only with consent, and with a way out. Resolves with whether it went. */
export async function sendMarketing(
  { core, mail }: MarketingContext,
  tx: Db,
  message: Message & { locale: Locale },
): Promise<boolean> {
  if (!(await findContact(tx, message.to))) return false;
  // A withdrawal either comes first and is seen here, or waits and then calls the message off.
  await lockMailbox(tx, message.to);
  const contact = await findContact(tx, message.to);
  if (!contact?.isSubscribed) return false;
  const t = core.languages.of(message.locale);
  await mail.send(tx, {
    ...message,
    isBulk: true,
    expiresAt: later(core.clock.now(), DAY),
    unsubscribe: {
      label: t('Unsubscribe'),
      ...unsubscribeLinks(core.config.publicUrl, contact.token, t.locale),
    },
  });
  return true;
}
