import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '../../../../core/config/config';
import type { Variables } from '../../../../core/config/environment';
import type { Database } from '../../../../core/database/database';
import { wrapPglite } from '../../../../core/database/pglite';
import { openPostgresql } from '../../../../core/database/postgresql';
import { createLog } from '../../../../core/log';
import { openFileStore } from '../../../../core/storage';
import { emptyBucket, testBucketUrl } from '../../../../testing/test-bucket';
import { emptyPglite, emptyPostgresql, testServerUrl } from '../../../../testing/test-database';
import { openTestShop, type TestShop } from '../../../../testing/test-shop';
import { restoreBackup, type Target } from '../restore-backup';

export interface BlankTarget extends Target {
  restore(file: string): ReturnType<typeof restoreBackup>;
  /** Starts a shop on what is there. It is closed with the target. */
  open(variables?: Variables): Promise<TestShop>;
  close(): Promise<void>;
}

/** A database that was never migrated. Beside PostgreSQL the files go to a bucket, if tests have one. */
export async function blankTarget(engine: Database['engine']): Promise<BlankTarget> {
  const folder = await mkdtemp(join(tmpdir(), 'afiya-restore-'));
  const own = engine === 'postgresql' ? await emptyPostgresql(testServerUrl ?? '') : null;
  const real = own
    ? await openPostgresql(own.url, createLog('silent'))
    : wrapPglite(await emptyPglite());
  const database = { ...real, close: async () => {} };
  const place = { AFIYA_DATA: folder, ...(own && testBucketUrl && emptyBucket(testBucketUrl)) };
  const files = await openFileStore(readConfig(place));
  let shop: TestShop | undefined;

  return {
    database,
    files,
    restore: (file) => restoreBackup(file, async () => ({ database, files })),
    open: async (variables) => (shop = await openTestShop({ ...place, ...variables }, database)),
    async close() {
      await shop?.close();
      await real.close();
      await own?.drop();
      await rm(folder, { recursive: true });
    },
  };
}
