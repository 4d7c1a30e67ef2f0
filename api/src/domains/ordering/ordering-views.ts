// What other domains may join. A view is declared here, and created by a migration.
import { integer, jsonb, pgView, text } from 'drizzle-orm/pg-core';
import { instant } from '../../core/database/columns';
import type { DocumentContent } from './invoices/invoice-content';
import { entryColumns, lineColumns } from './ledger/ledger-columns';

export const orderSummaries = pgView('order_summaries', {
  reference: text().notNull(),
  customerId: integer(),
  email: text().notNull(),
  provider: integer().notNull(),
  couponCode: text(),
}).existing();

/** Invoices and credit notes, which never change once they are issued. */
export const issuedDocuments = pgView('issued_documents', {
  id: integer().notNull(),
  number: text().notNull(),
  kind: text({ enum: ['invoice', 'credit_note'] }).notNull(),
  orderReference: text().notNull(),
  issuedAt: instant().notNull(),
  content: jsonb().$type<DocumentContent>().notNull(),
}).existing();

/** The sales ledger. Call `postDocuments` first, or the latest documents may be missing. */
export const salesEntries = pgView('sales_entries', entryColumns()).existing();
export const salesLines = pgView('sales_lines', lineColumns()).existing();
