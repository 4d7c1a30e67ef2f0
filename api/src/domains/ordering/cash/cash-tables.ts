import { bigint, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';

/** Cash that a courier has handed over. */
export const remittances = pgTable('remittances', {
  id: identity(),
  courier: text().notNull(),
  references: jsonb().$type<string[]>().notNull(),
  collected: bigint({ mode: 'number' }).notNull(),
  received: bigint({ mode: 'number' }).notNull(),
  note: text().notNull(),
  by: text().notNull(),
  at: instant().notNull(),
});

export const cashBlocks = pgTable('cash_blocks', {
  id: identity(),
  /** A phone as E.164, or a mailbox without its `+tag`. */
  contact: text().notNull().unique(),
  reason: text().notNull(),
  by: text().notNull(),
  at: instant().notNull(),
});
