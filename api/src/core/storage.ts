import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config/config';
import type { Database } from './database/database';
import { openPgliteFolder } from './database/pglite-folder';
import { openPostgresql } from './database/postgresql';
import type { FileStore } from './files/file-store';
import { createFolderStore } from './files/folder-store';
import type { Log } from './log';
import { StartFailure } from './start-failure';

export async function openDatabase(
  config: Config,
  log: Log,
  progress: (message: string) => void,
): Promise<Database> {
  await mkdir(config.dataFolder, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartFailure(`The data folder cannot be made (${error.message}). Check AFIYA_DATA.`);
  });
  return config.databaseUrl
    ? openPostgresql(config.databaseUrl, log, config.databaseConnections)
    : openPgliteFolder(config.dataFolder, progress);
}

export async function openFileStore({ bucket, dataFolder }: Config): Promise<FileStore> {
  if (!bucket) return createFolderStore(join(dataFolder, 'files'));
  // The AWS SDK is large, so a shop without a bucket never loads it.
  const { openBucketStore } = await import('./files/bucket-store');
  return openBucketStore(bucket);
}
