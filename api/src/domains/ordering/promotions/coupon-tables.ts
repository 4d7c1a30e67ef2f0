import { boolean, date, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity } from '../../../core/database/columns';

import type { ProductScope } from '../../catalog';

export const coupons = pgTable('coupons', {
  id: identity(),
  /** In capitals. A batch's is only its name, which no cart can use. */
  code: text().notNull().unique(),
  basisPointsOff: integer(),
  amountOff: integer(),
  minTotal: integer(),
  maxUses: integer(),
  uses: integer().notNull().default(0),
  maxUsesPerCustomer: integer(),
  firstOrderOnly: boolean().notNull().default(false),
  excludesReduced: boolean().notNull().default(false),
  freeDelivery: boolean().notNull().default(false),
  /** Null for every product. */
  scope: jsonb().$type<ProductScope>(),
  /** Its terms are those of `maxUses` single-use codes. */
  isBatch: boolean().notNull().default(false),
  startsOn: date(),
  endsOn: date(),
  featured: boolean().notNull().default(false),
  paused: boolean().notNull().default(false),
  /** What the last import said of it, if it came from an earlier shop. */
  imported: jsonb().$type<{ fingerprint: string; uses: number; pausedBecause: string }>(),
  /** Marks what `afiya demo remove` takes out. */
  demo: boolean().notNull().default(false),
});

export const singleUseCodes = pgTable(
  'single_use_codes',
  {
    code: text().primaryKey(),
    batchId: integer()
      .notNull()
      .references(() => coupons.id, { onDelete: 'cascade' }),
    isUsed: boolean().notNull().default(false),
  },
  (table) => [index('single_use_codes_batch').on(table.batchId)],
);

export type CouponRow = typeof coupons.$inferSelect;
