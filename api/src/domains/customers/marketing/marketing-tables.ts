import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { identity, instant, language } from '../../../core/database/columns';
import type { CartLine } from '../../ordering';
import { customers } from '../accounts/account-tables';

/** By a hash, so that a refusal outlasts the deletion of its address. */
export const mailboxes = pgTable('marketing_mailboxes', {
  hash: text().primaryKey(),
  /** From then on, only the mailbox itself can subscribe any of its addresses. */
  hasUnsubscribed: boolean().notNull().default(false),
  remindedAt: instant(),
});

/** An address, with the agreement or withdrawal that stands. */
export const contacts = pgTable(
  'marketing_contacts',
  {
    id: identity(),
    email: text().notNull().unique(),
    mailbox: text().notNull(),
    isSubscribed: boolean().notNull(),
    source: text().notNull(),
    wording: text().notNull(),
    language: language(),
    changedAt: instant().notNull(),
    /** It can only unsubscribe, and every e-mail repeats it, so it is not hashed. */
    token: text().notNull().unique(),
  },
  (table) => [
    index('marketing_contacts_mailbox').on(table.mailbox),
    index('marketing_contacts_changed').on(table.changedAt, table.id),
  ],
);

export const consentEvents = pgTable(
  'consent_events',
  {
    id: identity(),
    contactId: integer()
      .notNull()
      .references(() => contacts.id, { onDelete: 'cascade' }),
    /** The account that was signed in. */
    customerId: integer().references(() => customers.id, { onDelete: 'set null' }),
    action: text({ enum: ['agreed', 'withdrew', 'asked'] }).notNull(),
    email: text().notNull(),
    source: text().notNull(),
    wording: text().notNull(),
    language: language(),
    isConfirmed: boolean().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    index('consent_events_contact').on(table.contactId),
    index('consent_events_customer').on(table.customerId),
  ],
);

/** An agreement that waits for its mailbox to confirm it. */
export const consentRequests = pgTable(
  'consent_requests',
  {
    tokenHash: text().primaryKey(),
    email: text().notNull(),
    mailbox: text().notNull(),
    source: text().notNull(),
    wording: text().notNull(),
    language: language(),
    createdAt: instant().notNull(),
  },
  (table) => [index('consent_requests_mailbox').on(table.mailbox)],
);

/** A checkout that has been started and has no order yet. */
export const openCheckouts = pgTable(
  'open_checkouts',
  {
    cartUuid: uuid().primaryKey(),
    email: text().notNull(),
    mailbox: text().notNull(),
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    language: language(),
    /** Of the box, if it was ticked. It counts once the shopper has left it so. */
    agreedWording: text(),
    seenAt: instant().notNull(),
    /** These two are set with the reminder. */
    tokenHash: text().unique(),
    lines: jsonb().$type<CartLine[]>(),
  },
  (table) => [
    index('open_checkouts_mailbox').on(table.mailbox),
    index('open_checkouts_customer').on(table.customerId),
    index('open_checkouts_waiting')
      .on(table.seenAt)
      .where(sql`${table.tokenHash} is null`),
  ],
);

export type ContactRow = typeof contacts.$inferSelect;
export type OpenCheckoutRow = typeof openCheckouts.$inferSelect;
