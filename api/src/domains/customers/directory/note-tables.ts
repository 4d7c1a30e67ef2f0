import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';
import { customers } from '../accounts/account-tables';

/** A note is about an account, or else about a guest's e-mail address or phone. */
export const customerNotes = pgTable(
  'customer_notes',
  {
    id: identity(),
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    guestKey: text(),
    text: text().notNull(),
    author: text().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    index('customer_notes_account').on(table.customerId),
    index('customer_notes_guest').on(table.guestKey),
    check(
      'customer_notes_subject',
      sql`(${table.customerId} is null) <> (${table.guestKey} is null)`,
    ),
  ],
);
