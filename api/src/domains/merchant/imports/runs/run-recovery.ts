import { setImmediate as breathe } from 'node:timers/promises';
import { and, eq, inArray, isNotNull, isNull, lt, notExists, sql } from 'drizzle-orm';
import type { Core } from '../../../../core/core';
import type { Db } from '../../../../core/database/database';
import {
  brands,
  CATALOGUE_CHANGED,
  categories,
  productCategories,
  products,
} from '../../../catalog/barrel';
import { importRuns } from '../import-tables';
import { deletePapers, interrupted, UNDECIDED } from './run-store';

const SILENT_SECONDS = 120;
const DAY_SECONDS = 86_400;
const PRODUCTS_PER_DELETE = 250;

const silentFor = (seconds: number) =>
  lt(importRuns.heardAt, sql`now() - make_interval(secs => ${seconds})`);

/** Deletes a batch of what a failed run had staged. False once there is nothing left. */
async function discardSome(tx: Db): Promise<boolean> {
  const [run] = await tx
    .select()
    .from(importRuns)
    .where(and(eq(importRuns.hasTurn, true), eq(importRuns.status, 'failed')))
    .for('update');
  if (!run) return false;
  const some = await tx
    .select({ id: products.id })
    .from(products)
    .where(isNotNull(products.stagedAs))
    .limit(PRODUCTS_PER_DELETE);
  if (some.length > 0) {
    await tx.delete(products).where(
      inArray(
        products.id,
        some.map(({ id }) => id),
      ),
    );
    return true;
  }
  const among = (ids: number[] = []) => sql`any(${`{${ids.join()}}`}::text::int[])`;
  const ofBrand = tx.select().from(products).where(eq(products.brandId, brands.id));
  const ofCategory = tx
    .select()
    .from(productCategories)
    .where(eq(productCategories.categoryId, categories.id));
  await tx.delete(brands).where(and(eq(brands.id, among(run.added?.brand)), notExists(ofBrand)));
  await tx
    .delete(categories)
    .where(and(eq(categories.id, among(run.added?.category)), notExists(ofCategory)));
  await tx.update(importRuns).set({ hasTurn: null }).where(eq(importRuns.id, run.id));
  return false;
}

export async function discardStaged(db: Db): Promise<void> {
  while (await db.transaction(discardSome)) await breathe();
}

/** Settles the runs whose process has gone. One that had switched only has the shelves left to tell. */
export async function settleLost({ db, changes }: Core, seconds = SILENT_SECONDS): Promise<void> {
  const { code, message } = interrupted();
  await db.transaction(async (tx) => {
    await tx
      .update(importRuns)
      .set({ status: 'failed', failureCode: code, failure: message })
      .where(and(inArray(importRuns.status, UNDECIDED), silentFor(seconds)));
    const switched = await tx
      .update(importRuns)
      .set({ status: 'done', percent: 100 })
      .where(and(eq(importRuns.status, 'publishing'), silentFor(seconds)))
      .returning({ id: importRuns.id });
    if (switched.length > 0 && seconds > 0) await changes.announce(tx, CATALOGUE_CHANGED);
  });
}

export async function recover(core: Core): Promise<void> {
  await settleLost(core);
  await discardStaged(core.db);
}

export async function forgetOld({ db, files }: Core): Promise<void> {
  const old = await db
    .select({ id: importRuns.id })
    .from(importRuns)
    .where(and(silentFor(DAY_SECONDS), isNull(importRuns.hasTurn)));
  for (const { id } of old) {
    await deletePapers(files, id);
    await db.delete(importRuns).where(eq(importRuns.id, id));
  }
}
