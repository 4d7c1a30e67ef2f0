import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { and, arrayContains, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { lockVariants, readBatches, readStockOfVariants } from '../../catalog';
import { orders, type OrderRow } from '../orders/order-tables';
import { sharesOf, type KnownBatches } from './line-batches';

const UNSENT: OrderStatus[] = ['pending_payment', 'placed', 'packed', 'ready_for_pickup'];
const SENT: OrderStatus[] = ['dispatched', 'delivery_failed', 'delivered'];

/** In the very words of its index. */
const hasBatches = sql`${orders.batchIds} <> '{}'`;
const hasBatch = (id: number) => and(hasBatches, arrayContains(orders.batchIds, [id]));
const isUnsent = inArray(orders.status, UNSENT);

const select = (db: Db, where: SQL | undefined): Promise<OrderRow[]> =>
  db.select().from(orders).where(where).orderBy(orders.id);

export const lockGoods = (tx: Db, { lines }: OrderRow): Promise<unknown> =>
  lockVariants(
    tx,
    lines.map(({ variantId }) => variantId),
  );

export async function readKnownBatches(
  db: Db,
  rows: Pick<OrderRow, 'batchIds'>[],
  now: Date,
): Promise<KnownBatches> {
  const ids = [...new Set(rows.flatMap(({ batchIds }) => batchIds))];
  return { byId: await readBatches(db, ids), today: dubaiDay(now) };
}

export const readUnsentWithBatches = (db: Db): Promise<OrderRow[]> =>
  select(db, and(isUnsent, hasBatches));

export async function hasBatchChoice(db: Db, order: OrderRow): Promise<boolean> {
  if (order.formerNumber || !UNSENT.includes(order.status)) return false;
  const variantIds = order.lines.map(({ variantId }) => variantId);
  return order.batchIds.length > 0 || (await readStockOfVariants(db, variantIds)).length > 0;
}

/** The units that unsent orders hold, by batch. */
export async function readHeldUnits(db: Db, batchId?: number): Promise<Map<number, number>> {
  const rows = await db
    .select({ status: orders.status, lines: orders.lines })
    .from(orders)
    .where(and(isUnsent, batchId ? hasBatch(batchId) : hasBatches));
  const held = new Map<number, number>();
  for (const order of rows)
    for (const { id, quantity } of order.lines.flatMap((line) => sharesOf(order, line)))
      if (id !== null) held.set(id, (held.get(id) ?? 0) + quantity);
  return held;
}

/** Those that have ever had the batch and have not been called off, oldest first. */
export const readOrdersOfBatch = (db: Db, id: number): Promise<OrderRow[]> =>
  select(db, and(hasBatch(id), inArray(orders.status, [...UNSENT, ...SENT])));

/** Those that nobody has packed yet, oldest first. */
export const readUnpackedWith = (db: Db, variantId: number): Promise<OrderRow[]> =>
  select(
    db,
    and(
      inArray(orders.status, ['pending_payment', 'placed']),
      isNull(orders.formerNumber),
      sql`${orders.lines} @> ${JSON.stringify([{ variantId }])}::text::jsonb`,
    ),
  );
