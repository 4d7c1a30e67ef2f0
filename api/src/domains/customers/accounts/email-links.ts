import { and, eq, gt, inArray } from 'drizzle-orm';
import { LINK_MINUTES } from '@afiya/contracts/account/limits';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { later, MINUTE } from '../../../core/dubai-time';
import { Refusal } from '../../../core/http/refusal';
import type { Mail } from '../../../core/mail/mail';
import { randomToken, sha256 } from '../../../core/secrets';
import { links, type CustomerRow, type LinkPurpose, type LinkRow } from './account-tables';
import { lockCustomer } from './customers';
import { linkEmail } from './link-emails';
import { mailTranslator } from './mail-language';

export interface Links {
  send(
    tx: Db,
    purpose: LinkPurpose,
    to: Pick<CustomerRow, 'id' | 'email' | 'language'>,
    call: { locale: Locale; browserKey?: string },
  ): Promise<void>;
  /** A link that can still be spent. */
  find(db: Db, token: string): Promise<LinkRow>;
  /** Locks the link's account. If the transaction then fails, the link is not spent. */
  spend(
    tx: Db,
    token: string,
    purposes: LinkPurpose[],
  ): Promise<{ link: LinkRow; customer: CustomerRow }>;
}

const spentOrLapsed = (): Refusal =>
  new Refusal(422, 'invalid_link', msg('This link has expired or has already been used'));

export function createLinks(core: Core, mail: Mail): Links {
  const { clock, config } = core;
  const isLive = (token: string) =>
    and(eq(links.tokenHash, sha256(token)), gt(links.expiresAt, clock.now()));

  return {
    async send(tx, purpose, to, { locale, browserKey }) {
      const { id: customerId, email } = to;
      const token = randomToken();
      const expiresAt = later(clock.now(), LINK_MINUTES[purpose] * MINUTE);
      const browserKeyHash = browserKey ? sha256(browserKey) : null;
      await tx.insert(links).values({
        tokenHash: sha256(token),
        customerId,
        purpose,
        email,
        browserKeyHash,
        expiresAt,
      });
      await mail.send(tx, {
        to: email,
        expiresAt,
        ...linkEmail(purpose, config.publicUrl, token, mailTranslator(core, to, locale)),
      });
    },

    async find(db, token) {
      const [link] = await db.select().from(links).where(isLive(token));
      if (!link) throw spentOrLapsed();
      return link;
    },

    async spend(tx, token, purposes) {
      const usable = and(isLive(token), inArray(links.purpose, purposes));
      const [found] = await tx.select().from(links).where(usable);
      if (!found) throw spentOrLapsed();
      const customer = await lockCustomer(tx, found.customerId);
      const [link] = await tx.delete(links).where(usable).returning();
      if (!link) throw spentOrLapsed();
      return { link, customer };
    },
  };
}
