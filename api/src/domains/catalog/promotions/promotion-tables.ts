import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';
import { variants } from '../catalog-tables';

const ids = () => integer().array().notNull().default([]);

/** One that has neither a percentage nor Buy 1 Get 1 has fixed prices. */
export const promotions = pgTable(
  'promotions',
  {
    id: identity(),
    name: text().notNull(),
    basisPointsOff: integer(),
    buyOneGetOne: boolean().notNull().default(false),
    /** Stored, so that deleting the last of its brands cannot widen a promotion to everything. */
    wholeShop: boolean().notNull().default(false),
    /** Deleted ones are passed over. */
    brandIds: ids(),
    categoryIds: ids(),
    productIds: ids(),
    /** Slugs. */
    tags: text().array().notNull().default([]),
    startsAt: instant().notNull(),
    /** The first instant without it. Null for an imported sale that has no end. */
    endsAt: instant(),
    /** The dates that a file gave, by which the next import finds it. */
    importKey: text().unique('promotions_import_key_unique'),
    version: integer().notNull().default(1),
  },
  (table) => [
    index('promotions_end').on(table.endsAt),
    check('promotions_period', sql`${table.startsAt} <= ${table.endsAt}`),
    check('promotions_percent', sql`${table.basisPointsOff} between 1 and 9999`),
  ],
);

export const promotionPrices = pgTable(
  'promotion_prices',
  {
    promotionId: integer()
      .notNull()
      .references(() => promotions.id, { onDelete: 'cascade' }),
    variantId: integer()
      .notNull()
      .references(() => variants.id, { onDelete: 'cascade' }),
    /** In fils, VAT included. */
    price: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.promotionId, table.variantId] }),
    index('promotion_prices_variant').on(table.variantId),
    check('promotion_prices_price', sql`${table.price} > 0`),
  ],
);

export type PromotionRow = typeof promotions.$inferSelect;
