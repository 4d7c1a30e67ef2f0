import type { ImportKind } from '@afiya/contracts/backoffice/import-kinds';
import type { ImportStatus } from '@afiya/contracts/backoffice/imports';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';
import type { NameAllocator } from '../../catalog';
import { products, variants } from '../../catalog/catalog-tables';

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

/** One file's way into the shop. What was read from it, and its report, wait in the file store. */
export const importRuns = pgTable('import_runs', {
  id: uuid().primaryKey().defaultRandom(),
  fileName: text().notNull(),
  status: text().$type<ImportStatus>().notNull(),
  percent: integer().notNull().default(0),
  failureCode: text(),
  failure: text(),
  /** True on the one run that may have staged rows, and null on all others. */
  hasLock: boolean('has_turn').unique('import_runs_one_turn'),
  /** The brands and categories that its staging has added. */
  added: jsonb().$type<NameAllocator['added']>(),
  /** By the database's clock. A busy run that falls silent has lost its process. */
  heardAt: instant().notNull().defaultNow(),
});

/** The figures of a file that has been imported. */
export const importedFiles = pgTable('imported_files', {
  id: identity(),
  kind: text().$type<ImportKind>().notNull(),
  fileName: text().notNull(),
  /** A hash of the first thing in it, by which a later export of the same is known. */
  sample: text().notNull(),
  count: integer().notNull(),
  skipped: integer().notNull(),
  total: bigint({ mode: 'number' }).notNull(),
  at: instant().notNull(),
});
