import { boolean, integer, pgView, text } from 'drizzle-orm/pg-core';

/** `variants`, with the prices that an import has switched to but not yet written. Read prices here. */
export const currentVariants = pgView('current_variants', {
  id: integer().notNull(),
  productId: integer().notNull(),
  sku: text().notNull(),
  barcode: text().notNull(),
  sourceId: text(),
  value: text().notNull(),
  valueAr: text().notNull(),
  slug: text().notNull(),
  position: integer().notNull(),
  shelfPrice: integer().notNull(),
  reducedPrice: integer(),
  stock: integer(),
  oversell: boolean().notNull(),
  buyOneGetOne: boolean().notNull(),
}).existing();
