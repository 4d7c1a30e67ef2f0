import { index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { entryColumns, lineColumns } from './ledger-columns';

// What reports read. Rows are only added, and copy all that they need, so nothing that is deleted changes them.

/** One for each tax document, with its very total and VAT. */
export const ledgerEntries = pgTable('ledger_entries', entryColumns(), (table) => [
  primaryKey({ columns: [table.document] }),
  index('ledger_entries_day').on(table.day),
  index('ledger_entries_order').on(table.orderReference),
]);

/** They add up to their entry. */
export const ledgerLines = pgTable('ledger_lines', lineColumns(), (table) => [
  primaryKey({ columns: [table.document, table.position] }),
  index('ledger_lines_day').on(table.day),
  index('ledger_lines_order').on(table.orderReference),
]);

export type LedgerEntry = typeof ledgerEntries.$inferSelect;
export type LedgerLine = typeof ledgerLines.$inferSelect;

/** A line, apart from the document that it is on. */
export type Item = Omit<LedgerLine, 'document' | 'orderReference' | 'day' | 'position'>;
