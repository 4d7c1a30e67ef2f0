import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { LINK_MINUTES } from '@afiya/contracts/account/limits';
import { identity, instant } from '../../../core/database/columns';

export const customers = pgTable('customers', {
  id: identity(),
  /** In lower case. */
  email: text().notNull().unique(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  phoneNumber: text().notNull(),
  language: text().notNull().default('en'),
  /** Null when the account signs in by link alone. */
  passwordHash: text(),
  /** When the mailbox was first shown to be the customer's. */
  provedAt: instant(),
  isStaff: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});

const customerId = () =>
  integer()
    .notNull()
    .references(() => customers.id, { onDelete: 'cascade' });

export const sessions = pgTable(
  'sessions',
  { tokenHash: text().primaryKey(), customerId: customerId(), createdAt: instant().notNull() },
  (table) => [index('sessions_customer').on(table.customerId)],
);

export type LinkPurpose = keyof typeof LINK_MINUTES;

/** E-mailed links that have not been spent. */
export const links = pgTable(
  'account_links',
  {
    tokenHash: text().primaryKey(),
    customerId: customerId(),
    purpose: text().$type<LinkPurpose>().notNull(),
    /** The mailbox that it went to, and so the one that it proves. */
    email: text().notNull(),
    browserKeyHash: text(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('account_links_customer').on(table.customerId)],
);

export const addresses = pgTable(
  'addresses',
  {
    id: identity(),
    customerId: customerId(),
    emirate: text().notNull(),
    area: text().notNull(),
    street: text().notNull(),
    building: text().notNull(),
    nearestLandmark: text(),
    isDefault: boolean().notNull().default(false),
  },
  (table) => [
    index('addresses_customer').on(table.customerId),
    uniqueIndex('addresses_one_default')
      .on(table.customerId)
      .where(sql`${table.isDefault}`),
  ],
);

export type CustomerRow = typeof customers.$inferSelect;
export type LinkRow = typeof links.$inferSelect;
