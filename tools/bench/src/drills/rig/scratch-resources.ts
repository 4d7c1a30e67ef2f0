import { execFileSync } from 'node:child_process';
import { chmod, mkdtemp, rm, statfs, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Folder {
  path: string;
  close(): Promise<void>;
}

export interface SmallDisk extends Folder {
  fill(): Promise<void>;
  makeRoom(): Promise<void>;
}

export async function openFolder(): Promise<Folder> {
  const path = await mkdtemp(join(tmpdir(), 'afiya-drill-'));
  // PostgreSQL and nginx's workers run as another user.
  await chmod(path, 0o755);
  return { path, close: () => rm(path, { recursive: true, force: true }) };
}

/** A tmpfs, so that the real disk is never filled. Mounting one needs root. */
export async function openSmallDisk(megabytes: number): Promise<SmallDisk> {
  const folder = await openFolder();
  const { path } = folder;
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m,mode=755`, 'tmpfs', path]);
  const ballast = join(path, 'ballast');
  return {
    path,
    async fill() {
      const { bavail, bsize } = await statfs(path);
      await writeFile(ballast, Buffer.alloc(bavail * bsize), { flag: 'a' }).catch(
        (error: NodeJS.ErrnoException) => {
          if (error.code !== 'ENOSPC') throw error;
        },
      );
    },
    makeRoom: () => rm(ballast),
    async close() {
      execFileSync('umount', ['--lazy', path]);
      await folder.close();
    },
  };
}
