import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { JWK } from 'jose';
import { instant } from '../../../core/database/columns';

export const services = pgTable('services', {
  name: text().primaryKey(),
  url: text().notNull(),
  createdAt: instant().notNull(),
});

/** Private keys. They are rows so that every process, and a restored shop, signs with the same. */
export const signingKeys = pgTable('signing_keys', {
  purpose: text().primaryKey(),
  jwk: jsonb().$type<JWK & { kid: string }>().notNull(),
});

export type ServiceRow = typeof services.$inferSelect;
