import { and, gte, inArray, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { DAY, dubaiDay } from '../../../core/dubai-time';
import type { Audience } from '../catalog-events';
import { lockVariants, moveStock } from '../inventory/move-stock';
import { batchesOf } from '../saving/batching';
import { stockBatches, type Batch } from './batch-tables';
import { stateOf } from './read-batches';

const CAUSES = { on_sale: 'back_on_sale', too_old: 'expiry', recalled: 'recall' } as const;
const VARIANTS_AT_ONCE = 250;

type Locked = Awaited<ReturnType<typeof lockVariants>>;

export const lastSaleDay = (expiresOn: string, shelfLifeDays: number): string =>
  new Date(Date.parse(expiresOn) - shelfLifeDays * DAY).toISOString().slice(0, 10);

/** Puts these batches into the stock or takes them out, as their dates and recalls say. Answers with those on sale. */
export async function followDates(
  tx: Db,
  audience: Audience,
  locked: Locked,
  batches: Batch[],
  by: { actor: string; note?: string } = { actor: 'the shop' },
): Promise<Batch[]> {
  const today = dubaiDay(audience.clock.now());
  for (const [state, kind] of Object.entries(CAUSES)) {
    const isOnSale = state === 'on_sale';
    const due = batches.filter(
      (batch) => stateOf(batch, today) === state && batch.isOnSale !== isOnSale,
    );
    if (due.length === 0) continue;
    const ids = due.map(({ id }) => id);
    await tx.update(stockBatches).set({ isOnSale }).where(inArray(stockBatches.id, ids));
    const steps = due
      .filter(({ quantity }) => quantity > 0)
      .map(({ id, variantId, productId, quantity }) => ({
        ...{ variantId, productId, batchId: id, batchChange: 0 },
        change: isOnSale ? quantity : -quantity,
      }));
    await moveStock(tx, audience, locked, steps, { kind, ...by });
  }
  return batches.filter((batch) => stateOf(batch, today) === 'on_sale');
}

/** Brings every batch up to date with the clock, and with the least shelf life that a shopper must get. */
export async function followShelfLife(tx: Db, audience: Audience, days: number): Promise<void> {
  const today = dubaiDay(audience.clock.now());
  const { variantId, expiresOn, sellUntil, isOnSale, recalledAt } = stockBatches;
  const lastDay = sql`(${expiresOn} - ${days}::integer)`;
  const isBehind = and(
    or(isOnSale, gte(expiresOn, today)),
    sql`(${sellUntil} <> ${lastDay} or ${isOnSale} <> (${recalledAt} is null and ${lastDay} >= ${today}))`,
  );
  const due = await tx
    .selectDistinct({ id: variantId })
    .from(stockBatches)
    .where(isBehind)
    .orderBy(variantId);
  for (const some of batchesOf(due, VARIANTS_AT_ONCE)) {
    const ids = some.map(({ id }) => id);
    const locked = await lockVariants(tx, ids);
    const batches = await tx
      .update(stockBatches)
      .set({ sellUntil: lastDay })
      .where(and(inArray(variantId, ids), isBehind))
      .returning();
    await followDates(tx, audience, locked, batches);
  }
}
