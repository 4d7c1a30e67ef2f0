import { isHistory } from '@afiya/contracts/backoffice/import-kinds';
import { dryRunNaming } from '../../../catalog';
import { previewHistory } from '../history/import-history';
import { openPlanner } from './batches';
import type { Run } from './import-run';
import type { ParsedFile } from './read-file';
import { advanceRun, getRunFile, putRunFile } from './run-store';

/** Reports what applying the file would do, and changes nothing. */
export async function previewImport(run: Run): Promise<void> {
  const { db } = run.core;
  await advanceRun(db, run.id, 'reading', { status: 'checking', percent: 0 });
  const { kind, ...reading } = await getRunFile<ParsedFile>(run.core.files, run.id, 'reading');
  await (isHistory(kind) ? previewHistory(run, { ...reading, kind }) : previewCatalogue(run));
  await advanceRun(db, run.id, 'checking', { status: 'ready', percent: 100 });
}

/** Rates are settled when a batch is planned, so the file need not be read again. */
export async function previewAgain(run: Run, followsTaxColumns: boolean): Promise<void> {
  const { files } = run.core;
  const reading = await getRunFile<ParsedFile>(files, run.id, 'reading');
  await putRunFile(files, run.id, 'reading', {
    ...reading,
    vat: { ...reading.vat, followsTaxColumns },
  });
  await previewImport(run);
}

async function previewCatalogue(run: Run): Promise<void> {
  const { db } = run.core;
  const planner = await openPlanner(run, dryRunNaming());
  for (let at = 0; at < planner.batches; at++) {
    await planner.plan(db, await planner.load(at));
    run.progress('checking', (at + 1) / planner.batches);
    await run.pause();
  }
  await planner.planShared();
  await planner.planRedirects();
  await planner.storeReport();
}
