import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { StockCauseKind } from '@afiya/contracts/backoffice/stock-causes';
import { identity, instant } from '../../../core/database/columns';

/** It has no foreign keys, so that deleting a product does not delete the account of its stock. */
export const stockMovements = pgTable(
  'stock_movements',
  {
    id: identity(),
    variantId: integer().notNull(),
    productId: integer().notNull(),
    /** Either is null where the stock was not counted. */
    stockBefore: integer(),
    stockAfter: integer(),
    cause: text().$type<StockCauseKind>().notNull(),
    reference: text(),
    note: text(),
    actor: text().notNull(),
    at: instant().notNull(),
    batchId: integer(),
    /** Of the batch's own units. They are no part of the stock while it is off sale. */
    batchChange: integer(),
    /** What the variant was called, once it has been deleted. */
    deletedName: text(),
  },
  (table) => [
    index('stock_movements_variant').on(table.variantId, table.id),
    index('stock_movements_product').on(table.productId, table.id),
    index('stock_movements_batch')
      .on(table.batchId, table.id)
      .where(sql`${table.batchId} is not null`),
    index('stock_movements_order')
      .on(table.reference)
      .where(sql`${table.reference} is not null`),
  ],
);

type Row = typeof stockMovements.$inferSelect;

export type Movement = Pick<Row, 'variantId' | 'productId' | 'stockBefore' | 'stockAfter'> &
  Partial<Pick<Row, 'batchId' | 'batchChange'>>;

export const variantName = (product: string, value: string | null): string =>
  [product, value].filter(Boolean).join(', ');
