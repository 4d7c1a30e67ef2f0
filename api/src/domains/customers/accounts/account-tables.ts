import type { LINK_MINUTES } from '@afiya/contracts/account/limits';
import type { StaffRole } from '@afiya/contracts/common/roles';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';

/** What staff search by, in the very words of its index. */
export const searchedText = (
  account: Record<'email' | 'firstName' | 'lastName', SQLWrapper>,
): SQL => sql`(${account.email} || ' ' || ${account.firstName} || ' ' || ${account.lastName})`;

/** In kB. Every search reads the entries that wait to be merged, so they are kept few. */
const TRIGRAM_OPTIONS = { gin_pending_list_limit: 256 };

export const customers = pgTable(
  'customers',
  {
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
    /** These two mean nothing unless `isStaff` is set. */
    staffRole: text().$type<StaffRole>().notNull().default('manager'),
    getsOrderEmails: boolean().notNull().default(false),
    /** What the last import said of them, and has no other place. */
    imported: jsonb().$type<{
      fingerprint: string;
      note: string;
      tags: string[];
      address: string;
    }>(),
    /** The import that made the account, if one did. */
    importedBy: uuid(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('customers_imported_by')
      .on(table.importedBy)
      .where(sql`${table.importedBy} is not null`),
    index('customers_search')
      .using('gin', sql`${searchedText(table)} gin_trgm_ops`)
      .with(TRIGRAM_OPTIONS),
    index('customers_phone')
      .using('gin', table.phoneNumber.op('gin_trgm_ops'))
      .with(TRIGRAM_OPTIONS),
  ],
);

/** Hashes of the addresses that an account has left or was deleted under, which no import may bring back. */
export const formerAddresses = pgTable('former_addresses', { hash: text().primaryKey() });

const customerId = () =>
  integer()
    .notNull()
    .references(() => customers.id, { onDelete: 'cascade' });

export const sessions = pgTable(
  'sessions',
  {
    tokenHash: text().primaryKey(),
    customerId: customerId(),
    /** No way of signing in sets it: only a code does. */
    gaveCode: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index('sessions_customer').on(table.customerId)],
);

/** A staff member's authenticator app. */
export const secondFactors = pgTable('second_factors', {
  customerId: customerId().primaryKey(),
  /** In base 32. Null until a first code has confirmed it. */
  secret: text(),
  /** Shown as a QR code, and not yet confirmed. */
  offeredSecret: text(),
  /** The 30-second step of the last code that was accepted. Only a later one is accepted next. */
  lastStep: integer().notNull().default(0),
  recoveryHashes: text().array().notNull().default([]),
});

/** At most one row. It is no setting, since managers change those and shoppers read them. */
export const staffPolicy = pgTable('staff_policy', {
  id: integer().primaryKey(),
  requiresSecondFactor: boolean().notNull(),
});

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
