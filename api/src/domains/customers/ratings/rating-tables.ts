import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';
import { products } from '../../catalog/catalog-tables';

export const ratings = pgTable(
  'ratings',
  {
    id: identity(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** `customer:<id>`, or `guest:<e-mail address>` until that mailbox's account is proved. */
    buyer: text().notNull(),
    /** What is published, such as "Mariam K.". */
    author: text().notNull(),
    stars: integer().notNull(),
    text: text().notNull(),
    ratedAt: instant().notNull(),
    /** By the staff. It stays so when its author changes it. */
    hidden: boolean().notNull().default(false),
  },
  (table) => [
    unique('ratings_once').on(table.productId, table.buyer),
    index('ratings_buyer').on(table.buyer),
    check('ratings_stars', sql`${table.stars} between 1 and 5`),
  ],
);

export const ratingLinks = pgTable('rating_links', {
  tokenHash: text().primaryKey(),
  orderReference: text().notNull(),
  expiresAt: instant().notNull(),
});
