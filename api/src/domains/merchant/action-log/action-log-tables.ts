import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';

export const staffActions = pgTable('staff_actions', {
  id: identity(),
  at: instant().notNull(),
  /** A copy of the address, so that deleting the account does not blank the log. */
  actor: text().notNull(),
  call: text().notNull(),
  description: text().notNull(),
  finished: boolean().notNull().default(false),
});
