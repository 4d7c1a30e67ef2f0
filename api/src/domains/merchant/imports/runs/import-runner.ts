import type { ImportStatus } from '@afiya/contracts/backoffice/imports';
import { eq, sql } from 'drizzle-orm';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Core } from '../../../../core/core';
import { Refusal } from '../../../../core/http/refusal';
import type { ShopSettings } from '../../../../core/shop-settings';
import type { OldLinks } from '../../../catalog';
import type { Scratch } from '../files/temporary-files';
import { importRuns } from '../import-tables';
import type { Run } from './import-run';
import {
  deleteOldRuns,
  discardStaged,
  failLostRuns,
  finishLostSwitch,
  recoverImports,
} from './run-recovery';
import { deleteRunFiles, interrupted, markFailed } from './run-store';

const REPORT_EVERY_MS = 500;

const unexpected = (): Refusal =>
  new Refusal(
    500,
    'internal_error',
    "Something went wrong, so nothing was changed. The shop's log has the cause",
  );

/** Does a run's steps, then closes the scratch. A failure is written down, undone and thrown. */
export type Runner = (
  id: string,
  scratch: Scratch,
  steps: (run: Run) => Promise<void>,
) => Promise<void>;

export function createRunner(core: Core, settings: ShopSettings, oldLinks: OldLinks): Runner {
  const { db, log } = core;
  const running = new Set<Promise<unknown>>();
  let isStopping = false;

  core.jobs.sweep('tidy-imports', async (stopping) => {
    await recoverImports(core);
    await finishLostSwitch(core, stopping);
    await deleteOldRuns(core);
  });
  // Only one process can have the embedded database, so whatever was running has been lost.
  core.onStart(() => (core.database.engine === 'pglite' ? failLostRuns(core, 0) : undefined));
  core.onStop(async () => {
    isStopping = true;
    await Promise.all(running);
  });

  /** Writes the progress down, which also shows that the run is alive. */
  function keepReporting(id: string): Pick<Run, 'progress'> & { stop(): Promise<unknown> } {
    let latest = { status: 'staging' as ImportStatus, percent: 0 };
    let writing: Promise<unknown> | undefined;
    const write = async ({ status, percent }: typeof latest) => {
      const own = sql`case when ${importRuns.status} = ${status} then ${percent} else ${importRuns.percent} end`;
      await db
        .update(importRuns)
        .set({ percent: own, heardAt: sql`now()` })
        .where(eq(importRuns.id, id));
    };
    const timer = setInterval(() => {
      writing ??= write(latest)
        .catch((err: unknown) => log.warn({ err }, "An import's progress could not be noted"))
        .finally(() => (writing = undefined));
    }, REPORT_EVERY_MS);
    return {
      progress: (status, share) => void (latest = { status, percent: Math.floor(share * 100) }),
      stop: async () => (clearInterval(timer), writing),
    };
  }

  async function pause(): Promise<void> {
    await yieldToRequests();
    if (isStopping) throw interrupted();
  }

  const work: Runner = async (id, scratch, steps) => {
    const { progress, stop } = keepReporting(id);
    try {
      const shopName = (await settings.read(db)).shop_name;
      await steps({ id, core, scratch, settings, oldLinks, shopName, progress, pause });
    } catch (error) {
      await markFailed(db, id, error instanceof Refusal ? error : unexpected());
      if (!isStopping) await discardStaged(db);
      await deleteRunFiles(core.files, id, 'batch');
      throw error;
    } finally {
      await stop();
      scratch.close();
    }
  };

  return (id, scratch, steps) => {
    const done = work(id, scratch, steps);
    const settled: Promise<unknown> = done.catch(() => {}).finally(() => running.delete(settled));
    running.add(settled);
    return done;
  };
}
