import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../database/columns';

/** The writes that came with a key. The key itself is never stored. */
export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    /** A hash of the caller and the key. */
    id: text().primaryKey(),
    customerId: integer(),
    requestHash: text().notNull(),
    /** Encrypted with the key, since an answer may hold a token or an address. */
    answer: text(),
    /** With no answer by then, the process has died or failed, and nobody knows the outcome. */
    runningUntil: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index('idempotency_keys_customer').on(table.customerId)],
);

export type IdempotencyRow = typeof idempotencyKeys.$inferSelect;
