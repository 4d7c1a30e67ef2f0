// The commands that change who may be sent marketing. Each leaves a record.
import type { Locale } from '@afiya/contracts/i18n/locale';
import { desc, eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { randomToken } from '../../../core/secrets';
import { lockMailbox } from './mailboxes';
import type { MarketingContext } from './marketing-context';
import {
  consentEvents,
  consentRequests,
  contacts,
  mailboxes,
  type ContactRow,
} from './marketing-tables';

type Context = Pick<MarketingContext, 'core' | 'mail'>;
type Action = typeof consentEvents.$inferSelect.action;

export interface Decision {
  /** In lower case. */
  email: string;
  /** Where it was made, such as `checkout`. */
  source: string;
  wording: string;
  language: Locale;
  at: Date;
  /** Whoever made it is known to read the mailbox. */
  isConfirmed: boolean;
  customerId?: number | null;
}

export async function findContact(db: Db, email: string): Promise<ContactRow | undefined> {
  const [contact] = await db.select().from(contacts).where(eq(contacts.email, email));
  return contact;
}

export function publishConsent(
  { core }: Context,
  tx: Db,
  contact: ContactRow,
  source: string,
  isDeleted = false,
): Promise<void> {
  const standing = contact.isSubscribed ? 'subscribed' : 'unsubscribed';
  return core.publisher.publish(tx, 'consent.changed', () => [
    { contact_id: contact.id, status: isDeleted ? 'deleted' : standing, source },
  ]);
}

/** A repeat of the latest entry adds nothing. */
async function record(
  tx: Db,
  contactId: number,
  action: Action,
  decision: Decision,
): Promise<void> {
  const entry = { ...decision, customerId: decision.customerId ?? null, contactId, action };
  const [last] = await tx
    .select()
    .from(consentEvents)
    .where(eq(consentEvents.contactId, contactId))
    .orderBy(desc(consentEvents.id))
    .limit(1);
  const same = ['action', 'source', 'wording', 'customerId', 'isConfirmed'] as const;
  if (!last || same.some((key) => last[key] !== entry[key]))
    await tx.insert(consentEvents).values(entry);
}

async function saveStanding(
  context: Context,
  tx: Db,
  mailbox: string,
  isSubscribed: boolean,
  { email, source, wording, language, at }: Decision,
): Promise<ContactRow> {
  const before = await findContact(tx, email);
  if (before?.isSubscribed === isSubscribed) return before;
  const standing = { isSubscribed, source, wording, changedAt: at };
  const [contact] = await tx
    .insert(contacts)
    .values({ ...standing, email, mailbox, language, token: randomToken() })
    .onConflictDoUpdate({
      target: contacts.email,
      set: isSubscribed ? { ...standing, language } : standing,
    })
    .returning();
  if (!contact) throw new Error('An upsert gave no row');
  if (!isSubscribed) await context.mail.dropMarketing(tx, email);
  await publishConsent(context, tx, contact, source);
  return contact;
}

/** Resolves with false if the mailbox has unsubscribed before, and so has to confirm this itself. */
export async function agree(context: Context, tx: Db, decision: Decision): Promise<boolean> {
  const { hash, hasUnsubscribed } = await lockMailbox(tx, decision.email);
  const known = await findContact(tx, decision.email);
  if (hasUnsubscribed && !decision.isConfirmed && !known?.isSubscribed) {
    if (known) await record(tx, known.id, 'asked', decision);
    return false;
  }
  const contact = await saveStanding(context, tx, hash, true, decision);
  await record(tx, contact.id, 'agreed', decision);
  return true;
}

const markUnsubscribed = (tx: Db, hash: string) =>
  tx.update(mailboxes).set({ hasUnsubscribed: true }).where(eq(mailboxes.hash, hash));

/** Covers every address of the mailbox, and ends its links that would subscribe it. */
export async function withdraw(context: Context, tx: Db, decision: Decision): Promise<void> {
  const { hash } = await lockMailbox(tx, decision.email);
  await markUnsubscribed(tx, hash);
  await tx.delete(consentRequests).where(eq(consentRequests.mailbox, hash));
  for (const { id, email, isSubscribed } of await tx
    .select()
    .from(contacts)
    .where(eq(contacts.mailbox, hash))) {
    const isNamed = email === decision.email;
    if (!isNamed && !isSubscribed) continue;
    await saveStanding(context, tx, hash, false, { ...decision, email });
    await record(tx, id, 'withdrew', {
      ...decision,
      email,
      customerId: isNamed ? decision.customerId : null,
    });
  }
}
