import { date, integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';

/**
 * Counts only: nothing here names a shopper. It has no foreign key, so that a batch is never
 * refused for one product that has just been deleted.
 */
export const productActivity = pgTable(
  'product_activity',
  {
    productId: integer().notNull(),
    day: date().notNull(),
    view: integer().notNull().default(0),
    cart: integer().notNull().default(0),
    purchase: integer().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.productId, table.day] })],
);
