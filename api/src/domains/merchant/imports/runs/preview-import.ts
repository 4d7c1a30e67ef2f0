import { rehearsedNaming } from '../../../catalog';
import { openPlanner } from './batches';
import type { Run } from './import-run';
import { advance } from './run-store';

/** Reports what applying the file would do, and only reads the catalogue. */
export async function preview(run: Run): Promise<void> {
  const { db } = run.core;
  await advance(db, run.id, 'reading', { status: 'checking', percent: 0 });
  const planner = await openPlanner(run, rehearsedNaming());
  for (let at = 0; at < planner.batches; at++) {
    await planner.plan(db, await planner.load(at));
    run.progress('checking', (at + 1) / planner.batches);
    await run.pause();
  }
  await planner.storeReport();
  await advance(db, run.id, 'checking', { status: 'ready', percent: 100 });
}
