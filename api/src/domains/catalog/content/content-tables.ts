import type { Menus } from '@afiya/contracts/backoffice/menus';
import type { PageContent } from '@afiya/contracts/backoffice/pages';
import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';

/** Only the pages that the merchant has saved. A standard page without a row shows its default. */
export const pages = pgTable('pages', {
  id: identity(),
  slug: text().notNull().unique(),
  live: jsonb().$type<PageContent>(),
  draft: jsonb().$type<PageContent>(),
  /** What was live before. */
  previous: jsonb().$type<PageContent>(),
  /** Opens the draft, and nothing else. Publishing replaces it. */
  previewToken: text().notNull(),
  version: integer().notNull(),
  updatedAt: instant().notNull(),
});

export type PageRow = typeof pages.$inferSelect;

/** At most one row. */
export const menus = pgTable('menus', {
  id: integer().primaryKey(),
  content: jsonb().$type<Menus>().notNull(),
  version: integer().notNull(),
});
