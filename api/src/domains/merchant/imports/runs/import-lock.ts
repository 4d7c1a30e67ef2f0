import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { lockCatalog } from '../../../catalog';
import { importRuns } from '../import-tables';
import type { Run } from './import-run';
import { recoverImports } from './run-recovery';
import { advanceRun } from './run-store';

const ASK_EVERY_MS = 250;

/** Imports stage one at a time, across all processes: each plans against what the last one left. */
export async function takeImportLock(run: Run): Promise<void> {
  const attempt = () =>
    run.core.db.transaction(async (tx) => {
      await lockCatalog(tx);
      if (await tx.$count(importRuns, eq(importRuns.hasLock, true))) return false;
      await advanceRun(tx, run.id, 'staging', { hasLock: true });
      return true;
    });
  while (!(await attempt())) {
    await recoverImports(run.core);
    await sleep(ASK_EVERY_MS);
    await run.pause();
  }
}
