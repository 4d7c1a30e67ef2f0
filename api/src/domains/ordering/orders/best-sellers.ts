import { sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { NEWEST_FIRST, orders } from './order-tables';

/** Only the latest are read, so that a busy shop's count costs no more. */
const MOST_ORDERS = 2000;

/** The ids of the products in orders that were placed since then and stand, most units first. */
export async function readBestSellers(db: Db, since: Date): Promise<number[]> {
  const latest = db
    .select({ lines: orders.lines, placedAt: orders.placedAt, status: orders.status })
    .from(orders)
    .orderBy(...NEWEST_FIRST)
    .limit(MOST_ORDERS)
    .as('latest');
  const id = sql<number>`(line ->> 'productId')::int`;
  const bought = sql`(line ->> 'quantity')::int - (line -> 'gift' is not null)::int`;
  const rows = await db
    .select({ id })
    .from(sql`${latest}, jsonb_array_elements(${latest.lines}) as line`)
    .where(
      sql`${latest.placedAt} >= ${since.toISOString()} and ${latest.status} not in ('cancelled', 'returned') and ${bought} > 0`,
    )
    .groupBy(id)
    .orderBy(sql`sum(${bought}) desc`, id);
  return rows.map((row) => row.id);
}
