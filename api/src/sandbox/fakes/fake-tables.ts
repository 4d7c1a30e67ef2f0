import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';

/** The fakes' own memory. It is in the database so that it outlasts a restart, as a provider's would. */
export const fakeProviderRecords = pgTable('stand_in_records', {
  id: text().primaryKey(),
  data: jsonb().notNull(),
});
