import { boolean, date, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity } from '../../../core/database/columns';

export const coupons = pgTable('coupons', {
  id: identity(),
  /** In capitals. */
  code: text().notNull().unique(),
  basisPointsOff: integer(),
  amountOff: integer(),
  minTotal: integer(),
  maxUses: integer(),
  uses: integer().notNull().default(0),
  startsOn: date(),
  endsOn: date(),
  featured: boolean().notNull().default(false),
  paused: boolean().notNull().default(false),
  /** Marks what `afiya demo remove` takes out. */
  demo: boolean().notNull().default(false),
});

export type CouponRow = typeof coupons.$inferSelect;
