import { and, desc, eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { FileStore } from '../../../core/files/file-store';
import { releases } from '../release-tables';
import type { Copies } from './hash-and-compress';
import { keyOf } from './release-files';

/** Compressing is most of the work of publishing, and a release changes few of the last one's files. */
export async function copiesInLastRelease(
  db: Db,
  files: FileStore,
  remote: string,
): Promise<(path: string, hash: string) => Promise<Copies | null>> {
  const [last] = await db
    .select()
    .from(releases)
    .where(and(eq(releases.remote, remote), releases.isWhole))
    .orderBy(desc(releases.publishedAt))
    .limit(1);

  return async (path, hash) => {
    if (last?.description.files[path] !== hash) return null;
    const key = keyOf({ remote, release: last.id }, path);
    const [br, gz] = await Promise.all([files.get(`${key}.br`), files.get(`${key}.gz`)]);
    return br && gz && [br, gz];
  };
}
