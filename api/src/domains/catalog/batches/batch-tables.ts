import type { Remedy } from '@afiya/contracts/backoffice/batch-fields';
import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';

/** What the shoppers of a recalled batch are told. */
export interface RecallNotice {
  at: string;
  by: string;
  remedy: Remedy;
  message: string;
  messageAr: string;
}

/**
 * A variant's stock is the `quantity` of its batches that are on sale, and the rest is undated.
 * Write a batch only with its variant locked. There are no foreign keys, since goods that are no
 * longer sold can still be recalled.
 */
export const stockBatches = pgTable(
  'stock_batches',
  {
    id: identity(),
    variantId: integer().notNull(),
    productId: integer().notNull(),
    code: text().notNull(),
    expiresOn: date().notNull(),
    /** `expiresOn` less the shop's least shelf life, so that a sale need not read the settings. */
    sellUntil: date().notNull(),
    /** In the shop, and held by no order. */
    quantity: integer().notNull().default(0),
    isOnSale: boolean().notNull(),
    /** The units of each delivery or row of a sheet, by which a sheet that comes twice is known. */
    receipts: integer().array().notNull().default([]),
    receivedAt: instant().notNull(),
    markdownPercent: integer(),
    recalledAt: instant(),
    recallReason: text().notNull().default(''),
    recallNotice: jsonb().$type<RecallNotice>(),
    /** Set once every order has had the notice. */
    noticeSentAt: instant(),
    /** What the variant was called, once it has been deleted. */
    deletedName: text(),
  },
  (table) => [
    uniqueIndex('stock_batches_code').on(table.variantId, sql`lower(${table.code})`),
    index('stock_batches_product').on(table.productId),
    check('stock_batches_quantity', sql`${table.quantity} >= 0`),
    check('stock_batches_markdown', sql`${table.markdownPercent} between 1 and 99`),
  ],
);

export type Batch = typeof stockBatches.$inferSelect;

export const FIRST_TO_EXPIRE = [stockBatches.expiresOn, stockBatches.id];
