import { and, count, eq, gt, max } from 'drizzle-orm';
import { countNewOrders } from '@afiya/contracts/backoffice/new-orders';
import type { Core } from '../../../core/core';
import { orders } from '../orders/order-tables';

/** Every open back-office tab asks, so it is one query over the orders that wait. */
export function serveNewOrders({ routes, db, clock }: Core): void {
  routes.serve(countNewOrders, async ({ query }) => {
    const now = clock.now();
    const since = query.since ? new Date(query.since) : now;
    const [found] = await db
      .select({ count: count(), latest: max(orders.placedAt) })
      .from(orders)
      .where(and(eq(orders.status, 'placed'), gt(orders.placedAt, since)));
    return {
      data: {
        now: now.toISOString(),
        count: found?.count ?? 0,
        latest_at: found?.latest?.toISOString() ?? null,
      },
    };
  });
}
