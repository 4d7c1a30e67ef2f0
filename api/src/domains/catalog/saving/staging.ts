// A large change is written as hidden drafts over many transactions, and then shown in one.
import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, inArray, isNotNull, notExists, sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { IDS_PER_ANNOUNCEMENT, refreshIndex } from '../catalog-changes';
import { publishProductChanges, publishStockChanges, type Audience } from '../catalog-events';
import { brands, categories, productCategories, products } from '../catalog-tables';
import {
  forgetMovements,
  recordWrites,
  type DatedCause,
  type StockCause,
} from '../inventory/record-movements';
import { lockVariants } from '../inventory/move-stock';
import { finishImportedSales, writeImportedSales } from '../promotions/imported-sales';
import { applyWrites, type Writes } from './apply-writes';
import { batchesOf } from './batching';
import type { NameAllocator } from './name-allocation';
import {
  discardSomePrices,
  finishPriceSwitch,
  stagePrices,
  switchPrices,
  writeSwitchedPrices,
} from './staged-prices';

const IDS_PER_STATEMENT = 1000;
const PRODUCTS_PER_DELETE = 250;
/** A page makes a few calls one after another, and should not wait for a batch before each. */
const BETWEEN_BATCHES_MS = 25;

/** All that is left to do when it is shown. */
export interface Staged<Edits extends Writes> {
  /** For the history of the stock that it changes. */
  cause: StockCause;
  newIds: number[];
  /** The products that shoppers will see differently. */
  shownIds: number[];
  changedVariantIds: number[];
  edits: { readonly length: number; at(index: number): Edits; add(edits: Edits): void };
}

/** Writes new products as drafts that nothing lists, and sets the edits of stored ones aside. */
export async function stageBatch<Edits extends Writes>(
  tx: Db,
  staged: Staged<Edits>,
  { additions, edits }: { additions: Writes; edits: Edits },
  now: Date,
): Promise<void> {
  const newProducts = additions.newProducts.map(
    ({ status = 'live', ...row }) => ({ ...row, status: 'draft', stagedAs: status }) as const,
  );
  await recordWrites(tx, additions, { ...staged.cause, at: now });
  await applyWrites(tx, { ...additions, newProducts });
  const shown = [...newProducts.filter((row) => row.stagedAs === 'live'), ...edits.productChanges];
  staged.newIds.push(...newProducts.map(({ id }) => id as number));
  staged.shownIds.push(...shown.map(({ id }) => id as number));
  const others = await stagePrices(tx, edits);
  staged.changedVariantIds.push(...others.variantChanges.map(({ id }) => id));
  staged.edits.add(others);
}

async function publishEdits(tx: Db, audience: Audience, edits: Writes): Promise<void> {
  const productIds = edits.productChanges.map(({ id }) => id);
  const recounted = edits.variantChanges.filter(({ stock }) => stock !== undefined);
  await publishProductChanges(tx, audience, 'updated', productIds);
  await publishStockChanges(
    tx,
    audience,
    recounted.map(({ id }) => id),
  );
}

interface PublishHooks<Edits> {
  /** These two run in the one transaction that decides it. */
  onBegin(tx: Db): Promise<void>;
  onEdits(tx: Db, edits: Edits): Promise<void>;
  /** The share of the index that has been refreshed. */
  onProgress(share: number): void;
  /** Lets requests be served between statements. */
  pause(): Promise<void>;
}

export async function publishStaged<Edits extends Writes>(
  core: Core,
  staged: Staged<Edits>,
  hooks: PublishHooks<Edits>,
): Promise<void> {
  const { db, database, changes } = core;
  await db.transaction(async (tx) => {
    await hooks.onBegin(tx);
    await switchPrices(tx, core.clock.now());
    for (const ids of batchesOf(staged.newIds, IDS_PER_STATEMENT)) {
      await tx
        .update(products)
        .set({ status: sql`${products.stagedAs}`, stagedAs: null })
        .where(inArray(products.id, ids));
      await publishProductChanges(tx, core, 'created', ids);
      await hooks.pause();
    }
    // In the order that checkouts take them. On the embedded engine nobody else holds any.
    const toLock =
      database.engine === 'pglite' ? [] : staged.changedVariantIds.sort((a, b) => a - b);
    for (const ids of batchesOf(toLock, IDS_PER_STATEMENT)) await lockVariants(tx, ids);
    const cause: DatedCause = { ...staged.cause, at: core.clock.now() };
    let hasSales = false;
    for (let at = 0; at < staged.edits.length; at++) {
      const edits = staged.edits.at(at);
      await recordWrites(tx, edits, cause);
      await applyWrites(tx, edits);
      await writeImportedSales(tx, edits.sales, core.clock.now());
      hasSales ||= edits.sales.length > 0;
      await publishEdits(tx, core, edits);
      await hooks.onEdits(tx, edits);
      await hooks.pause();
    }
    if (hasSales) await finishImportedSales(tx, changes, core.clock.now());
  });

  // A few products at a time, so that no shopper's write waits for them all. The empty batch says
  // that it is over, and brings in any new brands.
  const batches = batchesOf(staged.shownIds, IDS_PER_ANNOUNCEMENT);
  for (const [at, ids] of [...batches, []].entries()) {
    await changes.settling(() =>
      db.transaction(async (tx) => {
        await writeSwitchedPrices(tx, core, ids);
        await refreshIndex(tx, changes, ids);
      }),
    );
    hooks.onProgress(at / (batches.length || 1));
    if (ids.length === IDS_PER_ANNOUNCEMENT) await sleep(BETWEEN_BATCHES_MS);
    await hooks.pause();
  }
  await finishPriceSwitch(core);
}

/** Finishes a `publishStaged` whose process died after the commit. */
export function recoverIndex(tx: Db, changes: Changes): Promise<void> {
  return refreshIndex(tx, changes);
}

/** Deletes a batch of staged prices or products, and at last the collections that were added for them. False when done. */
export async function discardSomeStaged(
  tx: Db,
  added: NameAllocator['added'] | null,
): Promise<boolean> {
  if (await discardSomePrices(tx)) return true;
  const some = await tx
    .select({ id: products.id })
    .from(products)
    .where(isNotNull(products.stagedAs))
    .limit(PRODUCTS_PER_DELETE);
  if (some.length > 0) {
    const ids = some.map(({ id }) => id);
    await tx.delete(products).where(inArray(products.id, ids));
    await forgetMovements(tx, ids);
    return true;
  }
  const among = (ids: number[] = []) => sql`any(${`{${ids.join()}}`}::text::int[])`;
  const ofBrand = tx.select().from(products).where(eq(products.brandId, brands.id));
  const ofCategory = tx
    .select()
    .from(productCategories)
    .where(eq(productCategories.categoryId, categories.id));
  await tx.delete(brands).where(and(eq(brands.id, among(added?.brand)), notExists(ofBrand)));
  await tx
    .delete(categories)
    .where(and(eq(categories.id, among(added?.category)), notExists(ofCategory)));
  return false;
}
