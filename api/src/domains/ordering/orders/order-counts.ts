import { and, eq, sql } from 'drizzle-orm';
import type { DeliveryMethod, OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import { orderCounts } from './order-tables';

/** Exact, and as quick for a long history as for a short one. */
export async function countOrders(
  db: Db,
  status?: OrderStatus,
  method?: DeliveryMethod,
): Promise<number> {
  const [row] = await db
    .select({ total: sql`coalesce(sum(${orderCounts.change}), 0)`.mapWith(Number) })
    .from(orderCounts)
    .where(
      and(
        status && eq(orderCounts.status, status),
        method && eq(orderCounts.deliveryMethod, method),
      ),
    );
  return row?.total ?? 0;
}

/** Leaves one row for each kind of order. It is one statement, so every reader sees the same sums. */
export async function compactOrderCounts(db: Db): Promise<void> {
  await db.execute(sql`
    with gone as (delete from ${orderCounts} returning *)
    insert into ${orderCounts} (status, delivery_method, change)
    select status, delivery_method, sum(change) from gone
    group by status, delivery_method having sum(change) <> 0`);
}
