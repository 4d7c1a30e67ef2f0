import { pgTable, text } from 'drizzle-orm/pg-core';
import type { Scope } from '@afiya/contracts/common/scopes';
import { identity, instant } from '../../../core/database/columns';

export const apiKeys = pgTable('api_keys', {
  id: identity(),
  name: text().notNull().unique(),
  keyHash: text().notNull().unique('api_keys_key_hash_unique'),
  ending: text().notNull(),
  scopes: text().array().$type<Scope[]>().notNull(),
  createdBy: text().notNull(),
  createdAt: instant().notNull(),
  lastUsedAt: instant(),
});
