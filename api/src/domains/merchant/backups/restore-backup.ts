import { runIn, type Database, type Db } from '../../../core/database/database';
import type { FileStore } from '../../../core/files/file-store';
import { installQueues, requeue } from '../../../core/jobs/job-transfer';
import { StartFailure } from '../../../core/start-failure';
import type { Manifest, Totals } from './backup-format';
import { dropTables, refuseUnlessEmpty } from './empty-shop';
import { prepareTables } from './load-rows';
import { checkBackup, readEntries, refusal } from './read-backup';

export interface Target {
  database: Database;
  files: FileStore;
}

async function load(file: string, manifest: Manifest, tx: Db, put: FileStore['put']) {
  const sql = { run: runIn(tx) };
  await dropTables(sql);
  const tables = await prepareTables(sql, manifest);
  for await (const { name, content } of readEntries(file)) {
    const [kind, ...path] = name.split('/');
    if (kind === 'tables') await tables.insert(path[0] ?? '', content);
    if (kind === 'jobs') await requeue(tx, content.toString());
    if (kind === 'files') await put(path.join('/'), content);
  }
  await tables.finish();
}

/** The rows go in as one transaction. If that fails, the files that came with them are taken out. */
async function loadWhole(file: string, manifest: Manifest, { database, files }: Target) {
  const before = new Set(await files.list(''));
  const added: string[] = [];
  try {
    await database.db.transaction((tx) =>
      load(file, manifest, tx, async (key, content) => {
        if (!before.has(key)) added.push(key);
        await files.put(key, content);
      }),
    );
  } catch (error) {
    await Promise.allSettled(added.map((key) => files.delete(key)));
    if (error instanceof StartFailure) throw error;
    // A failed query's own message quotes its rows.
    const { message } = ((error as Error).cause ?? error) as Error;
    throw refusal(`${file} could not be loaded (${message}).`);
  }
}

/** `open` is called only for a sound backup, so that a refused one creates nothing. */
export async function restoreBackup(
  file: string,
  open: () => Promise<Target>,
): Promise<Totals & { created_at: string }> {
  const { manifest, totals } = await checkBackup(file);
  const target = await open();
  const { database } = target;
  try {
    await database.exclusively(async () => {
      await refuseUnlessEmpty(database);
      await installQueues(database);
      await loadWhole(file, manifest, target);
      await database.migrate();
      await database.tidy();
    });
  } finally {
    await database.close();
  }
  return { ...totals, created_at: manifest.created_at };
}
