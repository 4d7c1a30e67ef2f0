import { and, eq, ne, not, notExists, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { randomToken } from '../../../core/secrets';
import type { DataHolder } from '../accounts/account-context';
import type { CustomerRow } from '../accounts/account-tables';
import { findContact, publishConsent } from './consents';
import { lockMailbox, mailboxHash } from './mailboxes';
import type { MarketingContext } from './marketing-context';
import {
  consentEvents,
  consentRequests,
  contacts,
  mailboxes,
  openCheckouts,
  type ContactRow,
} from './marketing-tables';

/** Under an unproved address, what the account did not do itself may be somebody else's. */
async function ownContact(
  db: Db,
  { id, email, provedAt }: CustomerRow,
): Promise<ContactRow | undefined> {
  const contact = await findContact(db, email);
  if (!contact || provedAt) return contact;
  const byOthers = and(
    eq(consentEvents.contactId, contact.id),
    sql`${consentEvents.customerId} is distinct from ${id}`,
  );
  return (await db.$count(consentEvents, byOthers)) === 0 ? contact : undefined;
}

const checkoutsOf = ({ id, email, provedAt }: CustomerRow): SQL | undefined =>
  or(eq(openCheckouts.customerId, id), provedAt ? eq(openCheckouts.email, email) : undefined);

export function marketingHolder(context: MarketingContext): DataHolder {
  /** Ends whatever would still write to the old address. Resolves with its contact, if that is theirs. */
  async function leaveAddress(tx: Db, customer: CustomerRow): Promise<ContactRow | undefined> {
    const { email, provedAt } = customer;
    await tx.delete(openCheckouts).where(checkoutsOf(customer));
    await lockMailbox(tx, email);
    const contact = await ownContact(tx, customer);
    if (contact || provedAt)
      await tx.delete(consentRequests).where(eq(consentRequests.email, email));
    if (contact) await context.mail.dropMarketing(tx, email);
    return contact;
  }

  /** The hash of a mailbox that has unsubscribed stays, so that no stranger can subscribe it again. */
  async function forgetMailbox(tx: Db, email: string): Promise<void> {
    const hash = mailboxHash(email);
    const inUse = tx.select({ id: contacts.id }).from(contacts).where(eq(contacts.mailbox, hash));
    await tx
      .delete(mailboxes)
      .where(and(eq(mailboxes.hash, hash), not(mailboxes.hasUnsubscribed), notExists(inUse)));
  }

  /** If the new address has a record too, the two histories join, and the later decision stands. */
  async function move(tx: Db, contact: ContactRow, email: string): Promise<void> {
    const { hash } = await lockMailbox(tx, email);
    const other = await findContact(tx, email);
    if (other) {
      await tx
        .update(consentEvents)
        .set({ contactId: contact.id })
        .where(eq(consentEvents.contactId, other.id));
      await tx.delete(contacts).where(eq(contacts.id, other.id));
      await publishConsent(context, tx, other, 'email_change', true);
    }
    const standing = other && other.changedAt >= contact.changedAt ? other : contact;
    const moved = {
      ...standing,
      id: contact.id,
      email,
      mailbox: hash,
      token: other?.token ?? randomToken(),
    };
    await tx.update(contacts).set(moved).where(eq(contacts.id, contact.id));
    if (!moved.isSubscribed) {
      await tx.update(mailboxes).set({ hasUnsubscribed: true }).where(eq(mailboxes.hash, hash));
      await context.mail.dropMarketing(tx, email);
    }
    await publishConsent(context, tx, moved, 'email_change');
  }

  return {
    name: 'marketing',
    async export(db, customer) {
      const contact = customer.provedAt ? await findContact(db, customer.email) : undefined;
      const { action, at, email, source, wording, language } = consentEvents;
      const consents = await db
        .select({ action, at, email, source, wording, language })
        .from(consentEvents)
        .where(
          or(
            eq(consentEvents.customerId, customer.id),
            contact && eq(consentEvents.contactId, contact.id),
          ),
        )
        .orderBy(at, consentEvents.id);
      return {
        // To an unproved account, `asked` would tell that the mailbox has unsubscribed.
        consents: consents.map((each) =>
          !customer.provedAt && each.action === 'asked' ? { ...each, action: 'agreed' } : each,
        ),
        open_checkouts: await db
          .select({ email: openCheckouts.email, seen_at: openCheckouts.seenAt })
          .from(openCheckouts)
          .where(
            customer.provedAt
              ? checkoutsOf(customer)
              : and(checkoutsOf(customer), ne(openCheckouts.agreedWording, '')),
          ),
      };
    },
    async erase(tx, customer) {
      const contact = await leaveAddress(tx, customer);
      if (contact) {
        await tx.delete(contacts).where(eq(contacts.id, contact.id));
        await publishConsent(context, tx, contact, 'account_deletion', true);
      }
      await forgetMailbox(tx, customer.email);
    },
    async readdress(tx, customer, email) {
      const contact = await leaveAddress(tx, customer);
      if (contact) await move(tx, contact, email);
      await forgetMailbox(tx, customer.email);
    },
  };
}
