// Agreements that count only once their mailbox has confirmed them.
import { localePath } from '@afiya/contracts/i18n/locale';
import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { DAY, HOUR, later } from '../../../core/dubai-time';
import { randomToken, sha256 } from '../../../core/secrets';
import { agree, type Decision } from './consents';
import { mailboxHash } from './mailboxes';
import type { MarketingContext } from './marketing-context';
import { linkPage } from './marketing-mail';
import { consentRequests } from './marketing-tables';

export const REQUEST_DAYS = 3;

export async function askToConfirm(
  { core, mail }: MarketingContext,
  tx: Db,
  { email, source, wording, language, at }: Decision,
): Promise<void> {
  const token = randomToken();
  await tx.insert(consentRequests).values({
    tokenHash: sha256(token),
    email,
    mailbox: mailboxHash(email),
    source,
    wording,
    language,
    createdAt: at,
  });
  const t = core.languages.of(language);
  await mail.send(tx, {
    to: email,
    locale: t.locale,
    subject: t('Confirm that you want our emails'),
    heading: t('One more step'),
    blocks: [
      t('Somebody, we hope you, gave us this address and agreed to this:'),
      wording,
      {
        button: t('Confirm my sign-up'),
        url: core.config.publicUrl + localePath(t.locale, linkPage(token)),
      },
      t(
        'The link works for {days, plural, other {# days}}. If it was not you, there is nothing to do.',
        { days: REQUEST_DAYS },
      ),
    ],
    expiresAt: later(at, REQUEST_DAYS * DAY),
  });
}

/** For a box or a switch. A mailbox that has to confirm is asked at most once an hour. */
export async function agreeOrAsk(
  context: MarketingContext,
  tx: Db,
  decision: Decision,
): Promise<void> {
  if (await agree(context, tx, decision)) return;
  const isRecent = and(
    eq(consentRequests.mailbox, mailboxHash(decision.email)),
    gt(consentRequests.createdAt, later(decision.at, -HOUR)),
  );
  if ((await tx.$count(consentRequests, isRecent)) === 0) await askToConfirm(context, tx, decision);
}

export async function findRequest(
  db: Db,
  token: string,
  now: Date,
): Promise<typeof consentRequests.$inferSelect | undefined> {
  const isFresh = gt(consentRequests.createdAt, later(now, -REQUEST_DAYS * DAY));
  const [request] = await db
    .select()
    .from(consentRequests)
    .where(and(eq(consentRequests.tokenHash, sha256(token)), isFresh));
  return request;
}
