import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const rateLimits = pgTable('rate_limits', {
  /** A hash of the rule and its subject, so that no mailbox or address is kept. */
  key: text().primaryKey(),
  used: integer().notNull(),
  resetsAt: instant().notNull(),
});
