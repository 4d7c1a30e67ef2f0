import { pgTable, text } from 'drizzle-orm/pg-core';
import { identity } from '../../../core/database/columns';

export const redirects = pgTable('redirects', {
  id: identity(),
  /** As `addressKey` writes an address. */
  source: text().notNull().unique(),
  target: text().notNull(),
});
