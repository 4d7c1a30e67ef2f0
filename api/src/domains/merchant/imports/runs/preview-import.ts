import { dryRunNaming } from '../../../catalog';
import { openPlanner } from './batches';
import type { Run } from './import-run';
import { advanceRun } from './run-store';

/** Reports what applying the file would do, and only reads the catalogue. */
export async function previewImport(run: Run): Promise<void> {
  const { db } = run.core;
  await advanceRun(db, run.id, 'reading', { status: 'checking', percent: 0 });
  const planner = await openPlanner(run, dryRunNaming());
  for (let at = 0; at < planner.batches; at++) {
    await planner.plan(db, await planner.load(at));
    run.progress('checking', (at + 1) / planner.batches);
    await run.pause();
  }
  await planner.planShared();
  await planner.planRedirects();
  await planner.storeReport();
  await advanceRun(db, run.id, 'checking', { status: 'ready', percent: 100 });
}
