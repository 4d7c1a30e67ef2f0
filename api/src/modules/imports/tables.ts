import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { identity } from '../../database/columns';
import { products, variants } from '../catalogue';

/** A picture that a file named. It joins the product's gallery once it has been copied. */
export const imageCopies = pgTable(
  'image_copies',
  {
    id: identity(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    variantId: integer().references(() => variants.id, { onDelete: 'cascade' }),
    url: text().notNull(),
    alt: text().notNull(),
    position: integer().notNull(),
    status: text({ enum: ['waiting', 'copied', 'failed'] })
      .notNull()
      .default('waiting'),
    failure: text().notNull().default(''),
  },
  (table) => [
    unique('image_copies_picture')
      .on(table.productId, table.variantId, table.url)
      .nullsNotDistinct(),
    index('image_copies_queue').on(table.status, table.position, table.id),
  ],
);
