import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';

/** The stand-ins' own memory. It is in the database so that it outlasts a restart, as a provider's would. */
export const standInRecords = pgTable('stand_in_records', {
  id: text().primaryKey(),
  data: jsonb().notNull(),
});
