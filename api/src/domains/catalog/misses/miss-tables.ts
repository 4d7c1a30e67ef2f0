import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../core/database/columns';

/** Searches that found nothing, and addresses that had no page. Nothing here names a shopper. */
export const misses = pgTable(
  'misses',
  {
    kind: text({ enum: ['search', 'page'] }).notNull(),
    text: text().notNull(),
    count: integer().notNull(),
    lastAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.text] })],
);
