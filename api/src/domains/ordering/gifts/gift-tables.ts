import { boolean, date, integer, pgTable } from 'drizzle-orm/pg-core';
import { identity } from '../../../core/database/columns';
import { variants } from '../../catalog/catalog-tables';

export const gifts = pgTable('gifts', {
  id: identity(),
  variantId: integer()
    .notNull()
    .references(() => variants.id, { onDelete: 'cascade' }),
  /** In fils. */
  minTotal: integer().notNull(),
  startsOn: date(),
  endsOn: date(),
  paused: boolean().notNull().default(false),
});

export type GiftRow = typeof gifts.$inferSelect;
