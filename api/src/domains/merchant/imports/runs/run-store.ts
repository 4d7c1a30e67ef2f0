import { and, eq, inArray, sql } from 'drizzle-orm';
import type { ImportReport, ImportRun, ImportStatus } from '@afiya/contracts/backoffice/imports';
import type { Core } from '../../../../core/core';
import type { Db } from '../../../../core/database/database';
import type { FileStore } from '../../../../core/files/file-store';
import { notFound, Refusal } from '../../../../core/http/refusal';
import { importRuns } from '../import-tables';

/** The statuses in which a run can still fail. */
export const UNDECIDED: ImportStatus[] = ['reading', 'checking', 'staging'];

export const interrupted = (): Refusal =>
  new Refusal(
    409,
    'interrupted',
    'The shop stopped during the import, so nothing was changed. Import the file again',
  );

/** Changes a run that still has this status. One that was given up for lost goes no further. */
export async function advanceRun(
  tx: Db,
  id: string,
  from: ImportStatus,
  changes: Partial<typeof importRuns.$inferInsert>,
): Promise<void> {
  const rows = await tx
    .update(importRuns)
    .set({ ...changes, heardAt: sql`clock_timestamp()` })
    .where(and(eq(importRuns.id, id), eq(importRuns.status, from)))
    .returning({ id: importRuns.id });
  if (rows.length === 0) throw interrupted();
}

export async function markFailed(db: Db, id: string, { code, message }: Refusal): Promise<void> {
  await db
    .update(importRuns)
    .set({ status: 'failed', failureCode: code, failure: message })
    .where(and(eq(importRuns.id, id), inArray(importRuns.status, UNDECIDED)));
}

/** A run's files are JSON in the file store, where any process can take the run up. */
export function putRunFile(
  files: FileStore,
  id: string,
  name: string,
  value: object,
): Promise<void> {
  return files.put(`imports/${id}-${name}.json`, JSON.stringify(value));
}

export async function getRunFile<Value>(
  files: FileStore,
  id: string,
  name: string,
): Promise<Value> {
  const content = await files.get(`imports/${id}-${name}.json`);
  if (content) return JSON.parse(content.toString()) as Value;
  throw new Refusal(409, 'expired', 'What was read of the file is gone. Import it again');
}

export async function deleteRunFiles(files: FileStore, id: string, prefix = ''): Promise<void> {
  for (const key of await files.list(`imports/${id}-${prefix}`)) await files.delete(key);
}

export async function describeRun({ db, files }: Core, id: string): Promise<ImportRun> {
  const [row] = await db.select().from(importRuns).where(eq(importRuns.id, id));
  if (!row) throw notFound('No such import. One is kept for a day');
  const { status, percent, failureCode: code, failure: message } = row;
  const hasReport = status === 'ready' || status === 'done';
  return {
    id,
    file_name: row.fileName,
    status,
    percent,
    report: hasReport ? await getRunFile<ImportReport>(files, id, 'report') : null,
    failure: code && message ? { code, message } : null,
  };
}
