import { and, eq, gt, isNotNull, lte, or } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { NEWEST_FIRST, orders, type OrderRow } from './order-tables';

/** A customer's latest orders that were placed, newest first. */
export function readPlacedOrders(db: Db, customerId: number, limit: number): Promise<OrderRow[]> {
  return db
    .select()
    .from(orders)
    .where(and(eq(orders.customerId, customerId), isNotNull(orders.placedAt)))
    .orderBy(...NEWEST_FIRST)
    .limit(limit);
}

/** Newest first. */
export function readDeliveredOrders(db: Db, customerId: number): Promise<OrderRow[]> {
  return db
    .select()
    .from(orders)
    .where(and(eq(orders.status, 'delivered'), eq(orders.customerId, customerId)))
    .orderBy(...NEWEST_FIRST);
}

/** Those whose next look at the provider is due, or is set for later than `latest`. */
export function readOrdersToReconcile(
  db: Db,
  { now, latest, limit }: { now: Date; latest: Date; limit: number },
): Promise<OrderRow[]> {
  const { reconcileAt } = orders;
  return db
    .select()
    .from(orders)
    .where(or(lte(reconcileAt, now), gt(reconcileAt, latest)))
    .orderBy(reconcileAt)
    .limit(limit);
}
