// Writing many prices takes seconds, for which the embedded engine would serve nobody. So they wait
// in a table of their own, come into force with one row, and are then written a few at a time.
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { and, eq, exists, inArray, notExists, sql, type SQLWrapper } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { IDS_PER_ANNOUNCEMENT, refreshIndex } from '../catalog-changes';
import { publishProductChanges, type Audience } from '../catalog-events';
import { priceSwitch, products, stagedPrices, variants } from '../catalog-tables';
import type { Writes } from './apply-writes';
import { groupBy } from './batching';
import { insertRows } from './bulk-rows';

const PRICES_PER_DELETE = 2000;
const PRICE_KEYS = ['id', 'productId', 'shelfPrice', 'reducedPrice'];

const isSwitched = exists(sql`(select from ${priceSwitch})`);
const isNotSwitched = notExists(sql`(select from ${priceSwitch})`);

const changesOnly = (change: object, keys: string[]): boolean =>
  Object.entries(change).every(([key, value]) => value === undefined || keys.includes(key));

/** Stages the edits of products in which only prices change, and answers with all other edits. */
export async function stagePrices<Edits extends Writes>(tx: Db, edits: Edits): Promise<Edits> {
  const byProduct = groupBy(edits.variantChanges, ({ productId }) => productId);
  const reshaped = new Set([...edits.unlinked, ...edits.newVariants.map((row) => row.productId)]);
  const repriced = edits.productChanges.filter(
    (change) =>
      changesOnly(change, ['id', 'updatedAt']) &&
      !reshaped.has(change.id) &&
      byProduct.get(change.id)?.every((it) => changesOnly(it, PRICE_KEYS)),
  );
  const prices = repriced.flatMap(({ id }) => byProduct.get(id) ?? []);
  await insertRows(
    tx,
    stagedPrices,
    prices.map(({ id, shelfPrice, reducedPrice }) => ({
      variantId: id,
      shelfPrice,
      reducedPrice,
      setsReducedPrice: reducedPrice !== undefined,
    })),
  );
  const staged = new Set<object>([...repriced, ...prices]);
  return {
    ...edits,
    productChanges: edits.productChanges.filter((change) => !staged.has(change)),
    variantChanges: edits.variantChanges.filter((change) => !staged.has(change)),
  };
}

/** Brings all staged prices into force when the transaction commits. */
export async function switchPrices(tx: Db, now: Date): Promise<void> {
  if ((await tx.select().from(stagedPrices).limit(1)).length === 0) return;
  // Every cart is about to join this table, which the planner has so far known as empty.
  await tx.execute(sql`set local default_statistics_target = 10`);
  await tx.execute(sql`analyze ${stagedPrices} (variant_id)`);
  await tx.insert(priceSwitch).values({ switchedAt: now });
}

function switchedProducts(db: Db, among?: number[] | SQLWrapper) {
  return db
    .select({ id: variants.productId })
    .from(stagedPrices)
    .innerJoin(variants, eq(variants.id, stagedPrices.variantId))
    .where(and(isSwitched, among && inArray(variants.productId, among)));
}

/**
 * Moves these products' prices that are in force into their variants. Call it before locking a
 * variant to change its price, and refresh the index afterwards.
 */
export async function writeSwitchedPrices(
  tx: Db,
  audience: Audience,
  productIds: number[] | SQLWrapper,
): Promise<void> {
  const ids = [...new Set((await switchedProducts(tx, productIds)).map(({ id }) => id))];
  if (ids.length === 0) return;
  const locked = await tx
    .select({ id: variants.id })
    .from(variants)
    .where(inArray(variants.productId, ids))
    .orderBy(variants.id)
    .for('no key update');
  const theirs = sql`any(${`{${locked.map(({ id }) => id).join()}}`}::text::int[])`;
  const { rows } = await tx.execute<{ id: number }>(sql`
    with staged as (
      delete from ${stagedPrices} where variant_id = ${theirs} and ${isSwitched} returning *)
    update ${variants} set
      shelf_price = coalesce(staged.shelf_price, ${variants.shelfPrice}),
      reduced_price = case when staged.sets_reduced_price
        then staged.reduced_price else ${variants.reducedPrice} end
    from staged where ${variants.id} = staged.variant_id and ${variants.id} = ${theirs}
    returning ${variants.productId} as id`);
  // Another process may have written some of them while this one waited for the locks.
  const written = [...new Set(rows.map(({ id }) => id))];
  await tx
    .update(products)
    .set({
      updatedAt: sql`greatest(${products.updatedAt}, (select max(switched_at) from ${priceSwitch}))`,
    })
    .where(inArray(products.id, written));
  await publishProductChanges(tx, audience, 'updated', written);
}

/** Writes whatever is left of a switch, and ends it. Any process may, at any time. */
export async function finishPriceSwitch(core: Core, stopping?: AbortSignal): Promise<void> {
  const { db, changes } = core;
  async function writeSome(tx: Db): Promise<boolean> {
    const some = await switchedProducts(tx).limit(IDS_PER_ANNOUNCEMENT);
    const ids = [...new Set(some.map(({ id }) => id))];
    if (ids.length === 0) return false;
    await writeSwitchedPrices(tx, core, ids);
    await refreshIndex(tx, changes, ids);
    return true;
  }
  while (!stopping?.aborted && (await changes.settling(() => db.transaction(writeSome))))
    await yieldToRequests();
  await db.delete(priceSwitch).where(notExists(db.select().from(stagedPrices)));
}

/** Deletes some of the prices that never came into force. False when there were none. */
export async function discardSomePrices(tx: Db): Promise<boolean> {
  const { variantId } = stagedPrices;
  const some = tx.select({ variantId }).from(stagedPrices).limit(PRICES_PER_DELETE);
  const gone = await tx
    .delete(stagedPrices)
    .where(and(isNotSwitched, inArray(variantId, some)))
    .returning({ variantId });
  return gone.length > 0;
}
