import {
  applyImportRun,
  getImportRun,
  identifyImport,
  importCatalogue,
  reviseImportRun,
  uploadImport,
  type ImportOptions,
} from '@afiya/contracts/backoffice/imports';
import { and, eq, sql } from 'drizzle-orm';
import type { IncomingMessage } from 'node:http';
import type { Core } from '../../../../core/core';
import { actorName, type Identity } from '../../../../core/http/access';
import { Refusal } from '../../../../core/http/refusal';
import { receiveUpload } from '../files/receive-upload';
import { openScratch } from '../files/temporary-files';
import { findKind } from '../formats/detect-format';
import { importRuns } from '../import-tables';
import type { StartCopying } from '../pictures/picture-copier';
import { applyImport } from './apply-import';
import { outcomeOf } from './import-outcome';
import type { Runner } from './import-runner';
import { previewAgain, previewImport } from './preview-import';
import { readFile } from './read-file';
import { advanceRun, deleteRunFiles, describeRun } from './run-store';

export function serveImportRuns(core: Core, runner: Runner, startCopying: StartCopying): void {
  const { db, routes, config, log } = core;

  /** Lets a run go on after its request, and gives its outcome in words. */
  async function inBackground(id: string, done: Promise<void>): Promise<string> {
    await done.catch(
      (err: unknown) => err instanceof Refusal || log.error({ err }, 'An import failed'),
    );
    return outcomeOf(await describeRun(core, id));
  }

  /** Resolves once the file has arrived. */
  async function start(
    request: IncomingMessage,
    options: ImportOptions & { file_name?: string },
    who: Identity | null,
  ): Promise<{ id: string; done: Promise<void> }> {
    const id = crypto.randomUUID();
    const scratch = openScratch(config.dataFolder);
    try {
      const file = scratch.file();
      await receiveUpload(request, file);
      await db
        .insert(importRuns)
        .values({ id, fileName: options.file_name ?? '', status: 'reading' });
      const done = runner(id, scratch, async (run) => {
        await readFile(run, file, { ...options, isKey: who?.kind === 'key' });
        if (options.dry_run) return previewImport(run);
        await advanceRun(db, id, 'reading', { status: 'staging', percent: 0 });
        await applyImport(run, startCopying, {
          actor: actorName(who),
          fileName: options.file_name,
        });
      });
      return { id, done };
    } catch (error) {
      scratch.close();
      throw error;
    }
  }

  routes.serveRaw(
    importCatalogue,
    async ({ request, query, identity, logAs }) => {
      const { id, done } = await start(request.raw, query, identity);
      await done;
      const run = await describeRun(core, id);
      await deleteRunFiles(core.files, id);
      await db.delete(importRuns).where(eq(importRuns.id, id));
      logAs(outcomeOf(run));
      return run.report;
    },
    { streamsBody: true },
  );

  routes.serveRaw(
    uploadImport,
    async ({ request, query, identity, logAs }) => {
      const { id, done } = await start(request.raw, { ...query, dry_run: !query.apply }, identity);
      const doing = query.apply ? 'importing' : 'previewing';
      logAs(`Started ${doing} ${query.file_name || 'a file'}`, inBackground(id, done));
      return { data: await describeRun(core, id) };
    },
    { streamsBody: true },
  );

  routes.serveRaw(
    identifyImport,
    async ({ request }) => {
      const scratch = openScratch(config.dataFolder);
      const file = scratch.file();
      return {
        kind: await receiveUpload(request.raw, file)
          .then(() => findKind(file, scratch))
          .finally(scratch.close),
      };
    },
    { streamsBody: true },
  );

  routes.serve(getImportRun, async ({ params }) => ({ data: await describeRun(core, params.id) }));

  routes.serve(reviseImportRun, async ({ params: { id }, body, logAs }) => {
    const [claimed] = await db
      .update(importRuns)
      .set({ status: 'reading', percent: 0, heardAt: sql`now()` })
      .where(and(eq(importRuns.id, id), eq(importRuns.status, 'ready')))
      .returning({ fileName: importRuns.fileName });
    if (!claimed) {
      const { failure } = await describeRun(core, id);
      const why =
        failure?.message ?? 'Only a preview that is ready, and not yet imported, can be changed';
      throw new Refusal(409, 'not_ready', why);
    }
    const follows = body.follow_tax_columns;
    const done = runner(id, openScratch(config.dataFolder), (run) => previewAgain(run, follows));
    logAs(
      `Chose to ${follows ? 'follow' : 'ignore'} the tax columns of ${claimed.fileName || 'a file'}`,
      inBackground(id, done),
    );
    return { data: await describeRun(core, id) };
  });

  routes.serve(applyImportRun, async ({ params: { id }, identity, logAs }) => {
    const claimed = await db
      .update(importRuns)
      .set({ status: 'staging', percent: 0, heardAt: sql`now()` })
      .where(and(eq(importRuns.id, id), eq(importRuns.status, 'ready')))
      .returning({ fileName: importRuns.fileName });
    if (claimed[0]) {
      const by = { actor: actorName(identity), fileName: claimed[0].fileName };
      const done = runner(id, openScratch(config.dataFolder), (run) =>
        applyImport(run, startCopying, by),
      );
      logAs(`Started importing ${claimed[0].fileName || 'a file'}`, inBackground(id, done));
    } else logAs('Asked again for an import, which changed nothing');
    // A second click finds it under way, and is told so.
    const data = await describeRun(core, id);
    if (claimed.length === 0 && ['reading', 'checking', 'failed'].includes(data.status))
      throw new Refusal(409, 'not_ready', data.failure?.message ?? 'The preview is not ready yet');
    return { data };
  });
}
