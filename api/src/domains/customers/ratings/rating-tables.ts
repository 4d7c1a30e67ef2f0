import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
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
    /** An order shows the purchase. Only an imported review may lack one. */
    isVerified: boolean().notNull().default(true),
    /** A fingerprint of what an import last said of it, until its author rates the product here. */
    importedAs: text(),
    /** The shop's public answer. `source` is `staff`, or the shop that it was imported from. */
    reply: jsonb().$type<{ text: string; at: string; source: string }>(),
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

/** Delivered orders whose request for a review is not yet due. */
export const reviewRequests = pgTable('review_requests', {
  orderReference: text().primaryKey(),
  deliveredAt: instant().notNull(),
});
