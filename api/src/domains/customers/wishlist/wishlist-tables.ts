import { index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { identity, instant, language } from '../../../core/database/columns';
import { variants } from '../../catalog/catalog-tables';
import { customers } from '../accounts/account-tables';

const variantId = () =>
  integer()
    .notNull()
    .references(() => variants.id, { onDelete: 'cascade' });

export const wishlistItems = pgTable(
  'wishlist_items',
  {
    id: identity(),
    customerId: integer()
      .notNull()
      .references(() => customers.id, { onDelete: 'cascade' }),
    variantId: variantId(),
  },
  (table) => [
    unique('wishlist_items_once').on(table.customerId, table.variantId),
    index('wishlist_items_variant').on(table.variantId),
  ],
);

/** A row is deleted as its e-mail is written. */
export const stockAlerts = pgTable(
  'stock_alerts',
  {
    variantId: variantId(),
    email: text().notNull(),
    language: language(),
    /** Who was signed in when it was asked for. */
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.variantId, table.email] }),
    index('stock_alerts_customer').on(table.customerId),
  ],
);
