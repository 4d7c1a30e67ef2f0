import { and, eq, inArray, isNull, lt, sql } from 'drizzle-orm';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Core } from '../../../../core/core';
import type { Db } from '../../../../core/database/database';
import { discardSomeStaged, finishPriceSwitch, recoverIndex } from '../../../catalog';
import { discardCustomers } from '../../../customers';
import { discardPastOrders } from '../../../ordering';
import { importRuns } from '../import-tables';
import { deleteRunFiles, interrupted, UNDECIDED } from './run-store';

const SILENT_SECONDS = 120;
const DAY_SECONDS = 86_400;

const silentFor = (seconds: number) =>
  lt(importRuns.heardAt, sql`now() - make_interval(secs => ${seconds})`);

/** Deletes a batch of what a failed run had staged. False once there is nothing left. */
async function discardSome(tx: Db): Promise<boolean> {
  const [run] = await tx
    .select()
    .from(importRuns)
    .where(and(eq(importRuns.hasLock, true), eq(importRuns.status, 'failed')))
    .for('update');
  if (!run) return false;
  if (await discardSomeStaged(tx, run.added)) return true;
  if ((await discardPastOrders(tx, run.id)) || (await discardCustomers(tx, run.id))) return true;
  await tx.update(importRuns).set({ hasLock: null }).where(eq(importRuns.id, run.id));
  return false;
}

export async function discardStaged(db: Db): Promise<void> {
  while (await db.transaction(discardSome)) await yieldToRequests();
}

/** Settles the runs whose process has gone. One that had switched only has the indexes left to tell. */
export async function failLostRuns({ db, changes }: Core, seconds = SILENT_SECONDS): Promise<void> {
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
    if (switched.length > 0 && seconds > 0) await recoverIndex(tx, changes);
  });
}

export async function recoverImports(core: Core): Promise<void> {
  await failLostRuns(core);
  await discardStaged(core.db);
}

/** Writes the prices that a lost run had switched to. They are in force meanwhile. */
export async function finishLostSwitch(core: Core, stopping: AbortSignal): Promise<void> {
  if (await core.db.$count(importRuns, eq(importRuns.status, 'publishing'))) return;
  await finishPriceSwitch(core, stopping);
}

export async function deleteOldRuns({ db, files }: Core): Promise<void> {
  const old = await db
    .select({ id: importRuns.id })
    .from(importRuns)
    .where(and(silentFor(DAY_SECONDS), isNull(importRuns.hasLock)));
  for (const { id } of old) {
    await deleteRunFiles(files, id);
    await db.delete(importRuns).where(eq(importRuns.id, id));
  }
}
