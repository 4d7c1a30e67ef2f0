import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';
import type { DocumentContent } from './invoice-content';

export const taxDocuments = pgTable(
  'tax_documents',
  {
    id: identity(),
    number: text().notNull().unique(),
    kind: text({ enum: ['invoice', 'credit_note'] }).notNull(),
    orderReference: text().notNull(),
    issuedAt: instant().notNull(),
    /** Everything that is printed, so that no later change to an order or a setting alters it. */
    content: jsonb().$type<DocumentContent>().notNull(),
    /** Whether the sales ledger has it. */
    isPosted: boolean().notNull().default(false),
  },
  (table) => [
    index('tax_documents_order').on(table.orderReference),
    index('tax_documents_issued').on(table.issuedAt),
    index('tax_documents_unposted')
      .on(table.id)
      .where(sql`not ${table.isPosted}`),
  ],
);

/** A row, not a sequence: it rolls back with its transaction, so numbers have no gaps. */
export const documentCounters = pgTable('document_counters', {
  kind: text().primaryKey(),
  last: integer().notNull(),
});

export type TaxDocument = typeof taxDocuments.$inferSelect;
