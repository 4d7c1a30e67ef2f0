import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { randomToken } from '../../../core/secrets';
import { mailboxOf } from '../../ordering';
import { consentEvents, contacts, mailboxes } from '../marketing/marketing-tables';

const SOURCE = 'Shopify';
/** The export has neither the day nor the words of an agreement, so the record says just that. */
const WORDING = {
  agreed: "Shopify's export says that they accept e-mail marketing",
  withdrew: "Shopify's export no longer says that they accept e-mail marketing",
};

/** Follows the old shop only for an address that has decided nothing here. A mailbox that has unsubscribed stays so. */
export async function importConsents(
  tx: Db,
  given: { email: string; acceptsMarketing: boolean }[],
  at: Date,
): Promise<void> {
  if (given.length === 0) return;
  const hash = sql`encode(sha256(convert_to(${mailboxOf(sql`given.email`)}, 'UTF8')), 'hex')`;
  const { rows } = await tx.execute<{
    email: string;
    mailbox: string;
    refuses: boolean | null;
    source: string | null;
    subscribed: boolean | null;
  }>(sql`
    select given.email, ${hash} as mailbox, ${mailboxes.hasUnsubscribed} as refuses, ${contacts.source} as source, ${contacts.isSubscribed} as subscribed
    from jsonb_array_elements_text(${JSON.stringify(given.map(({ email }) => email))}::text::jsonb) as given(email)
    left join ${contacts} on ${contacts.email} = given.email
    left join ${mailboxes} on ${mailboxes.hash} = ${hash}`);
  const accepts = new Set(
    given.flatMap(({ email, acceptsMarketing }) => (acceptsMarketing ? [email] : [])),
  );
  const changes = rows
    .filter(
      ({ email, refuses, source, subscribed }) =>
        !refuses && (source ?? SOURCE) === SOURCE && accepts.has(email) !== Boolean(subscribed),
    )
    .map(({ email, mailbox }) => ({ email, mailbox, isSubscribed: accepts.has(email) }));
  if (changes.length === 0) return;

  const actionOf = (isSubscribed: boolean): keyof typeof WORDING =>
    isSubscribed ? 'agreed' : 'withdrew';
  await tx
    .insert(mailboxes)
    .values(changes.map(({ mailbox }) => ({ hash: mailbox })))
    .onConflictDoNothing();
  const saved = await tx
    .insert(contacts)
    .values(
      changes.map((change) => ({
        ...change,
        source: SOURCE,
        wording: WORDING[actionOf(change.isSubscribed)],
        changedAt: at,
        token: randomToken(),
      })),
    )
    .onConflictDoUpdate({
      target: contacts.email,
      set: {
        isSubscribed: sql`excluded.is_subscribed`,
        wording: sql`excluded.wording`,
        changedAt: at,
      },
      setWhere: eq(contacts.source, SOURCE),
    })
    .returning();
  if (saved.length > 0)
    await tx.insert(consentEvents).values(
      saved.map(({ id, email, isSubscribed, wording }) => ({
        contactId: id,
        email,
        wording,
        at,
        action: actionOf(isSubscribed),
        source: SOURCE,
        isConfirmed: false,
      })),
    );
}
