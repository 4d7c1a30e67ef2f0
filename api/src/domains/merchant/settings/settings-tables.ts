import { pgTable, text } from 'drizzle-orm/pg-core';

export const settings = pgTable('settings', {
  key: text().primaryKey(),
  /** JSON, kept as text: a `jsonb` string of digits would come back as a number. */
  value: text().notNull(),
});
