import type { OrderQueue } from '@afiya/contracts/backoffice/orders';
import { and, desc, eq, inArray, isNull, ne, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../../../core/database/database';
import { orders, type OrderRow } from './order-tables';

const { status, deliveryMethod: method, paymentProblem: problem } = orders;
const isOurs = isNull(orders.formerNumber);
const byDeadline = [orders.promisedBy, orders.id];

/** The orders that wait for staff. Today shows the start of each queue, and the order list all of it. */
export const QUEUES: Record<OrderQueue, { where: SQL | undefined; orderBy: (SQL | PgColumn)[] }> = {
  to_send: {
    where: and(inArray(status, ['placed', 'packed']), ne(method, 'pickup'), isOurs),
    orderBy: [desc(eq(method, 'express')), ...byDeadline],
  },
  pickups: {
    where: and(
      inArray(status, ['placed', 'packed', 'ready_for_pickup']),
      eq(method, 'pickup'),
      isOurs,
    ),
    orderBy: [desc(ne(status, 'ready_for_pickup')), ...byDeadline],
  },
  returns: { where: sql`${orders.hasOpenReturn}`, orderBy: [orders.id] },
  payment_problems: {
    where: sql`${problem} is not null and (${problem} ->> 'needsStaff')::boolean`,
    orderBy: [orders.id],
  },
};

/** The start of a queue, and its length. */
export async function readQueue(
  db: Db,
  name: OrderQueue,
  limit: number,
): Promise<{ rows: OrderRow[]; total: number }> {
  const { where, orderBy } = QUEUES[name];
  const rows = await db
    .select()
    .from(orders)
    .where(where)
    .orderBy(...orderBy)
    .limit(limit);
  return { rows, total: await db.$count(orders, where) };
}
