import type { HistoryKind } from '@afiya/contracts/backoffice/import-kinds';
import type { ImportReport, ImportStatus } from '@afiya/contracts/backoffice/imports';
import { sql } from 'drizzle-orm';
import type { Db } from '../../../../core/database/database';
import type { HistoryEntry } from '../formats/import-format';
import { createFindings } from '../reading/findings';
import type { Run } from '../runs/import-run';
import { watchRepeats } from '../runs/imported-files';
import type { ParsedFile } from '../runs/read-file';
import { advanceRun, getRunFile, putRunFile } from '../runs/run-store';
import { writerFor, type Notes } from './history-writers';

const FIRST_STATISTICS_AT = 250;

type Reading = ParsedFile & { kind: HistoryKind };

/** A preview and a real import plan alike, so that they report alike. */
function openPlanner(
  run: Run,
  { kind, format, batches, skipped, warnings, ignored_columns }: Reading,
) {
  const notes: Notes = { findings: createFindings(), unfulfilled: [], total: 0 };
  const writer = writerFor(kind, run, notes);
  const counts = { created: 0, updated: 0, unchanged: 0 };
  return {
    writer,
    notes,
    async *batches(status: ImportStatus): AsyncIterable<HistoryEntry[]> {
      for (let at = 0; at < batches; at++) {
        yield await getRunFile<HistoryEntry[]>(run.core.files, run.id, `batch-${at}`);
        run.progress(status, (at + 1) / batches);
        await run.pause();
      }
    },
    async plan(db: Db, entries: HistoryEntry[]) {
      const plan = await writer.plan(db, entries);
      plan.outcomes.forEach((outcome, at) => {
        if (typeof outcome === 'string') counts[outcome] += 1;
        else notes.findings.skip(entries[at]?.record ?? 0, outcome.skipped);
      });
      return plan;
    },
    async storeReport(): Promise<ImportReport> {
      const found = notes.findings.lists();
      const report: ImportReport = {
        ...counts,
        kind,
        format,
        variants: 0,
        images_queued: 0,
        ignored_columns,
        skipped: skipped.concat(found.skipped).sort((a, b) => a.record - b.record),
        warnings: warnings.concat(found.warnings),
        unfulfilled: kind === 'orders' ? notes.unfulfilled : undefined,
      };
      await putRunFile(run.core.files, run.id, 'report', report);
      return report;
    },
  };
}

export async function previewHistory(run: Run, reading: Reading): Promise<void> {
  const planner = openPlanner(run, reading);
  for await (const entries of planner.batches('checking')) await planner.plan(run.core.db, entries);
  await planner.storeReport();
}

/**
 * New customers and orders go in batch by batch, so that the shop can sell meanwhile, and are deleted
 * if the import fails. All that could not be taken back is written in the last transaction.
 */
export async function applyHistory(run: Run, reading: Reading, fileName: string): Promise<void> {
  const { db, changes, revision, clock } = run.core;
  const { writer, notes, ...planner } = openPlanner(run, reading);
  const edits = run.scratch.spool<unknown[]>();
  const repeats = await watchRepeats(db, reading.kind);
  let [added, addedAtStatistics] = [0, FIRST_STATISTICS_AT];

  for await (const entries of planner.batches('staging')) {
    await db.transaction(async (tx) => {
      await advanceRun(tx, run.id, 'staging', {});
      const plan = await planner.plan(tx, entries);
      await writer.add?.(tx, plan.additions);
      if (plan.edits.length > 0) edits.add(plan.edits);
      added += plan.additions.length;
    });
    for (const { key } of entries) repeats.see(key);
    if (added < 4 * addedAtStatistics) continue;
    // With the statistics of a small shop, every batch would scan the whole table.
    addedAtStatistics = added;
    await db.execute(
      sql`analyze orders (id, reference, former_number, email), customers (id, email)`,
    );
  }

  const report = await planner.storeReport();
  await changes.settling(() =>
    db.transaction(async (tx) => {
      for (let at = 0; at < edits.length; at++) await writer.edit(tx, edits.at(at));
      await repeats.record(tx, { report, fileName, total: notes.total, at: clock.now() });
      await advanceRun(tx, run.id, 'staging', { status: 'done', percent: 100, hasLock: null });
    }),
  );
  revision.advance();
}
