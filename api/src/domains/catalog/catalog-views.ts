// What other domains may join. A view is declared here, and created by a migration.
import { boolean, integer, pgView, text } from 'drizzle-orm/pg-core';

export const productSummaries = pgView('product_summaries', {
  id: integer().notNull(),
  name: text().notNull(),
  /** Empty until it is translated. */
  nameAr: text().notNull(),
  slug: text().notNull(),
  sourceKey: text(),
  isLive: boolean().notNull(),
  isDemo: boolean().notNull(),
  /** An import has written it, and has yet to finish. */
  isStaged: boolean().notNull(),
}).existing();

/** The variants that can be ordered now. */
export const orderableVariants = pgView('orderable_variants', {
  id: integer().notNull(),
}).existing();
