import { eq, inArray, sql } from 'drizzle-orm';
import {
  applyWrites,
  batchesOf,
  CATALOGUE_CHANGED,
  createNaming,
  IDS_PER_ANNOUNCEMENT,
  products,
  takeSavingTurn,
} from '../../../catalog/barrel';
import { lockVariants } from '../../../catalog/inventory/barrel';
import type { Spool } from '../files/temporary-files';
import type { StartCopying } from '../pictures/picture-copier';
import { queueCopies } from '../pictures/wanted-pictures';
import { importRuns } from '../import-tables';
import { openPlanner, type BatchWrites } from './batches';
import { advance, deletePapers } from './run-store';
import type { Run } from './import-run';
import { takeTurn } from './import-lock';

const IDS_PER_STATEMENT = 1000;

/** All that is left to do in the switch. */
interface Staged {
  newIds: number[];
  /** The products that shoppers will see differently. */
  shownIds: number[];
  changedVariantIds: number[];
  edits: Spool<BatchWrites>;
  hasCopies: boolean;
}

/**
 * The embedded engine never updates its statistics by itself, and with those of a small shop it
 * would scan whole tables for every batch. A small sample of the indexed columns is enough.
 */
async function updateStatistics({ core }: Run): Promise<void> {
  await core.db.transaction(async (tx) => {
    await tx.execute(sql`set local default_statistics_target = 10`);
    await tx.execute(
      sql`analyze products (id, staged_as), variants (id, product_id, sku),
          product_categories (product_id), image_copies (product_id), media (product_id)`,
    );
  });
}

/** Writes new products as drafts that nothing lists, and sets the edits of stored ones aside. */
async function stage(run: Run): Promise<Staged> {
  const naming = createNaming();
  const planner = await openPlanner(run, naming);
  const ids = { newIds: [], shownIds: [], changedVariantIds: [] };
  const staged: Staged = { ...ids, edits: run.scratch.spool(), hasCopies: false };
  let countAtStatistics = 250;

  for (let at = 0; at < planner.batches; at++) {
    const batch = await planner.load(at);
    await run.core.db.transaction(async (tx) => {
      await takeSavingTurn(tx);
      const { additions, edits } = await planner.plan(tx, batch);
      await advance(tx, run.id, 'staging', { added: naming.added });
      const newProducts = additions.newProducts.map(
        ({ status = 'live', ...row }) => ({ ...row, status: 'draft', stagedAs: status }) as const,
      );
      await applyWrites(tx, { ...additions, newProducts });
      await queueCopies(tx, additions.copies);

      const shown = [
        ...newProducts.filter((row) => row.stagedAs === 'live'),
        ...edits.productChanges,
      ];
      staged.newIds.push(...newProducts.map(({ id }) => id as number));
      staged.shownIds.push(...shown.map(({ id }) => id as number));
      staged.changedVariantIds.push(...edits.variantChanges.map(({ id }) => id));
      staged.hasCopies ||= additions.copies.length + edits.copies.length > 0;
      staged.edits.add(edits);
    });
    if (staged.newIds.length >= countAtStatistics * 2) {
      countAtStatistics = staged.newIds.length;
      await updateStatistics(run);
    }
    run.progress('staging', (at + 1) / planner.batches);
    await run.pause();
  }
  await planner.storeReport();
  return staged;
}

/** The one transaction that decides it. What is served from memory goes on between statements. */
async function switchOver(run: Run, staged: Staged, startCopying: StartCopying): Promise<void> {
  const { db, database } = run.core;
  await db.transaction(async (tx) => {
    await advance(tx, run.id, 'staging', { status: 'publishing', percent: 0, hasTurn: null });
    for (const ids of batchesOf(staged.newIds, IDS_PER_STATEMENT)) {
      await tx
        .update(products)
        .set({ status: sql`${products.stagedAs}`, stagedAs: null })
        .where(inArray(products.id, ids));
      await run.pause();
    }
    // In the order that checkouts take them. On the embedded engine nobody else holds any.
    const toLock =
      database.engine === 'pglite' ? [] : staged.changedVariantIds.sort((a, b) => a - b);
    for (const ids of batchesOf(toLock, IDS_PER_STATEMENT)) await lockVariants(tx, ids);
    for (let at = 0; at < staged.edits.length; at++) {
      const edits = staged.edits.at(at);
      await applyWrites(tx, edits);
      await queueCopies(tx, edits.copies);
      await run.pause();
    }
    if (staged.hasCopies) await startCopying(tx);
  });
}

/** Tells the shelves a few products at a time, so that no shopper's write waits for them all. */
async function publish(run: Run, productIds: number[]): Promise<void> {
  const { db, changes } = run.core;
  const batches = batchesOf(productIds, IDS_PER_ANNOUNCEMENT);
  // The empty one says that it is over, and brings in any new brands.
  for (const [at, ids] of [...batches, []].entries()) {
    await changes.settling(() => changes.announce(db, CATALOGUE_CHANGED, ids));
    run.progress('publishing', at / (batches.length || 1));
    await run.pause();
  }
  // Even if it was taken for lost meanwhile: it has switched, so it cannot fail.
  await db
    .update(importRuns)
    .set({ status: 'done', percent: 100 })
    .where(eq(importRuns.id, run.id));
}

/** Takes a run from `staging` to `done`. */
export async function apply(run: Run, startCopying: StartCopying): Promise<void> {
  await takeTurn(run);
  const staged = await stage(run);
  await switchOver(run, staged, startCopying);
  await publish(run, staged.shownIds);
  await deletePapers(run.core.files, run.id, 'batch');
}
