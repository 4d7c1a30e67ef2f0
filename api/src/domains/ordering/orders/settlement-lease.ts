import { and, eq, isNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { orders, type OrderRow } from './order-tables';

/** Lets one process at a time move an order's money, without a transaction open during the calls. */
export async function withLease<Result>(
  db: Db,
  reference: string,
  work: (order: OrderRow) => Promise<Result>,
): Promise<Result> {
  const { settlingUntil } = orders;
  const thisOne = eq(orders.reference, reference);
  // One that ends later than a new one would was taken while the clock ran fast.
  const hasLapsed = sql`${settlingUntil} not between now() and now() + interval '6 minutes'`;
  const [order] = await db
    .update(orders)
    .set({ settlingUntil: sql`now() + interval '5 minutes'` })
    .where(and(thisOne, or(isNull(settlingUntil), hasLapsed)))
    .returning();
  if (!order) {
    const message =
      'The provider is being asked about this order now. Please try again in a moment';
    throw new Refusal(409, 'in_progress', message);
  }
  try {
    return await work(order);
  } finally {
    await db.update(orders).set({ settlingUntil: null }).where(thisOne);
  }
}
