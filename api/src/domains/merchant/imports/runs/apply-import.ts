import { isHistory } from '@afiya/contracts/backoffice/import-kinds';
import type { ImportReport } from '@afiya/contracts/backoffice/imports';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../../core/database/database';
import {
  createNameAllocator,
  finishPriceSwitch,
  lockCatalog,
  publishStaged,
  settleShopBrand,
  stageBatch,
  type Staged,
  type StockCause,
} from '../../../catalog';
import { passCodesOn } from '../../../ordering';
import { applyHistory } from '../history/import-history';
import { importRuns } from '../import-tables';
import type { StartCopying } from '../pictures/picture-copier';
import { queueCopies } from '../pictures/wanted-pictures';
import { openPlanner, type BatchWrites } from './batches';
import { takeImportLock } from './import-lock';
import type { Run } from './import-run';
import { watchRepeats } from './imported-files';
import type { ParsedFile } from './read-file';
import { advanceRun, deleteRunFiles, getRunFile } from './run-store';
import type { SharedPlan } from './shared-translations';

type StagedImport = Staged<BatchWrites> & {
  hasCopies: boolean;
  shared?: SharedPlan;
  writeRedirects?: (tx: Db) => Promise<void>;
};

/**
 * The embedded engine never updates its statistics by itself, and with those of a small shop it
 * would scan whole tables for every batch. A small sample of the indexed columns is enough.
 */
async function updateStatistics({ core }: Run): Promise<void> {
  await core.db.transaction(async (tx) => {
    await tx.execute(sql`set local default_statistics_target = 10`);
    await tx.execute(
      sql`analyze products (id, staged_as), variants (id, product_id, sku),
          product_categories (product_id), image_copies (product_id), media (product_id),
          stock_movements (product_id)`,
    );
  });
}

async function stage(run: Run, cause: StockCause): Promise<StagedImport> {
  const naming = createNameAllocator();
  const planner = await openPlanner(run, naming);
  const ids = { newIds: [], shownIds: [], changedVariantIds: [] };
  const staged: StagedImport = { ...ids, cause, edits: run.scratch.spool(), hasCopies: false };
  let countAtStatistics = 250;

  for (let at = 0; at < planner.batches; at++) {
    const batch = await planner.load(at);
    await run.core.db.transaction(async (tx) => {
      await lockCatalog(tx);
      const { additions, edits } = await planner.plan(tx, batch);
      await advanceRun(tx, run.id, 'staging', { added: naming.added });
      await stageBatch(tx, staged, { additions, edits }, run.core.clock.now());
      await queueCopies(tx, additions.copies);
      staged.hasCopies ||= additions.copies.length + edits.copies.length > 0;
    });
    if (staged.newIds.length >= countAtStatistics * 2) {
      countAtStatistics = staged.newIds.length;
      await updateStatistics(run);
    }
    run.progress('staging', (at + 1) / planner.batches);
    await run.pause();
  }
  staged.shared = await planner.planShared();
  staged.writeRedirects = await planner.planRedirects();
  await planner.storeReport();
  return staged;
}

/** Takes a run from `staging` to `done`. */
export async function applyImport(
  run: Run,
  startCopying: StartCopying,
  { actor, fileName }: { actor: string; fileName?: string },
): Promise<void> {
  await takeImportLock(run);
  const { kind = 'products', ...reading } = await getRunFile<ParsedFile>(
    run.core.files,
    run.id,
    'reading',
  );
  if (isHistory(kind)) {
    await applyHistory(run, { ...reading, kind }, fileName ?? '');
    return deleteRunFiles(run.core.files, run.id, 'batch');
  }
  const repeats = await watchRepeats(run.core.db, kind);
  for (const key of reading.redirects?.map(({ from }) => from) ?? reading.sourceKeys ?? [])
    repeats.see(key);

  // Prices that are staged during the last import's switch would be in force at once.
  await finishPriceSwitch(run.core);
  const staged = await stage(run, { kind: 'import', actor, note: fileName || undefined });
  const report = await getRunFile<ImportReport>(run.core.files, run.id, 'report');
  await publishStaged(run.core, staged, {
    async onBegin(tx) {
      await advanceRun(tx, run.id, 'staging', { status: 'publishing', percent: 0, hasLock: null });
      await repeats.record(tx, {
        report,
        fileName: fileName ?? '',
        total: 0,
        at: run.core.clock.now(),
      });
      await staged.shared?.write(tx);
      await staged.writeRedirects?.(tx);
      if (staged.hasCopies) await startCopying(tx);
    },
    onEdits: (tx, { copies }) => queueCopies(tx, copies),
    onProgress: (share) => run.progress('publishing', share),
    pause: () => run.pause(),
  });

  const { core, settings } = run;
  await core.changes
    .settling(() =>
      core.db.transaction(async (tx) =>
        settleShopBrand(tx, { ...core, passCodesOn }, await settings.read(tx)),
      ),
    )
    .catch((err: unknown) =>
      core.log.warn({ err }, "The shop's own brand was not brought up to date"),
    );

  // Even if it was taken for lost meanwhile: it has committed, so it cannot fail.
  await run.core.db
    .update(importRuns)
    .set({ status: 'done', percent: 100 })
    .where(eq(importRuns.id, run.id));
  await deleteRunFiles(run.core.files, run.id, 'batch');
}
