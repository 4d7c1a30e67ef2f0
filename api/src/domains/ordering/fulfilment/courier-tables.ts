import type { ManifestColumn } from '@afiya/contracts/backoffice/courier-fields';
import { sql } from 'drizzle-orm';
import { jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { identity } from '../../../core/database/columns';

export const couriers = pgTable(
  'couriers',
  {
    id: identity(),
    name: text().notNull(),
    /** Empty for one with no tracking page. */
    linkPattern: text().notNull(),
    columns: jsonb().$type<ManifestColumn[]>().notNull(),
  },
  (table) => [uniqueIndex('couriers_name').on(sql`lower(${table.name})`)],
);

export type CourierRow = typeof couriers.$inferSelect;
