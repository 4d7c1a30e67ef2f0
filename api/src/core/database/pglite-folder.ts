import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { StartFailure } from '../start-failure';
import type { Database } from './database';
import { lockFolder } from './folder-lock';
import { wrapPglite } from './pglite';
import { durableOptions, syncFolder } from './pglite-durability';

/** The PostgreSQL inside the pinned PGlite. Changing it needs a migration of existing folders. */
export const PG_VERSION = '19';

/** Opens the embedded database, which only one process may have open. */
export async function openPgliteFolder(
  dataFolder: string,
  progress: (message: string) => void = () => {},
): Promise<Database> {
  const unlock = await lockFolder(dataFolder);
  try {
    const folder = join(dataFolder, 'database');
    const unfinished = join(dataFolder, 'database-unfinished');
    const isNew = !existsSync(folder) || existsSync(unfinished);
    if (isNew) {
      progress('Creating the database');
      await writeFile(unfinished, '', { flush: true });
      await rm(folder, { recursive: true, force: true });
      await mkdir(folder);
    } else {
      await checkVersion(folder);
    }
    // PGlite's files are open to everybody, and a data folder that somebody else made may be too.
    await chmod(folder, 0o700);
    const client = await PGlite.create(folder, durableOptions);
    if (isNew) {
      await syncFolder(folder);
      await rm(unfinished);
    }
    const database = wrapPglite(client);
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function checkVersion(folder: string): Promise<void> {
  const found = (await readFile(join(folder, 'PG_VERSION'), 'utf8').catch(() => '')).trim();
  if (found === PG_VERSION) return;
  throw new StartFailure(
    found
      ? `The database in ${folder} was made by PostgreSQL ${found}, and this version of Afiya ` +
          `embeds ${PG_VERSION}. Open it with the version that made it. Nothing was changed.`
      : `${folder} is not a database: it has no PG_VERSION file. Nothing was changed.`,
  );
}
