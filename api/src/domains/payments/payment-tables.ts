import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../core/database/columns';

export const paymentLogos = pgTable('payment_logos', {
  provider: integer().primaryKey(),
  url: text().notNull(),
});

/** The calls that a provider last answered with 401 or 403. */
export const keyRefusals = pgTable(
  'key_refusals',
  {
    provider: integer().notNull(),
    call: text().notNull(),
    /** A hash of the keys that were refused, so that new ones start with a clean record. */
    keysHash: text().notNull(),
    status: integer().notNull(),
    reason: text().notNull(),
    at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.provider, table.call] })],
);
