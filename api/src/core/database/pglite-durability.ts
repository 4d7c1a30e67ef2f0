import fs from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, type Extension, type PGliteOptions } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

interface Stream {
  /** The system's descriptor. A directory has none. */
  nfd?: number;
  node: unknown;
}

interface Runtime {
  NODEFS: { realPath(node: unknown): string; stream_ops: { fsync?(stream: Stream): number } };
}

// Windows can neither open nor sync a directory.
const syncsDirectories = process.platform !== 'win32';

function addFsync({ NODEFS }: Runtime): void {
  NODEFS.stream_ops.fsync = (stream) => {
    if (stream.nfd !== undefined) {
      fs.fdatasyncSync(stream.nfd);
    } else if (syncsDirectories) {
      const directory = fs.openSync(NODEFS.realPath(stream.node), 'r');
      try {
        fs.fsyncSync(directory);
      } finally {
        fs.closeSync(directory);
      }
    }
    return 0;
  };
}

const fsync: Extension = {
  name: 'fsync',
  setup: async (_, options: { preRun?: unknown[] }) => ({
    emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] },
  }),
};

/**
 * PostgreSQL aborts when it cannot write its log, and counts on being started again. PGlite ignores
 * the abort and spins for ever, so the process ends here. Its next start replays the log.
 */
function endProcess(): never {
  fs.writeSync(
    2,
    'The embedded database cannot go on. Check that the disk of AFIYA_DATA has room.\n',
  );
  process.exit(1);
}

const endOnAbort: Extension = {
  name: 'end-on-abort',
  setup: async (_, options: object) => ({ emscriptenOpts: { ...options, onAbort: endProcess } }),
};

/** PGlite starts with syncing off (`-F`), and its file system drops the call even when it is on. */
export const durableOptions: PGliteOptions = {
  extensions: { fsync, endOnAbort, pg_trgm },
  startParams: [
    ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
    ...['-c', 'wal_sync_method=fsync'],
  ],
};

/** A new database's first files are written by PGlite itself, which syncs none of them. */
export async function syncFolder(folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const waiting = entries.filter((entry) => entry.isFile() || syncsDirectories);
  async function work(): Promise<void> {
    for (let entry = waiting.pop(); entry; entry = waiting.pop()) {
      const file = await open(join(entry.parentPath, entry.name), entry.isFile() ? 'r+' : 'r');
      await file.sync().finally(() => file.close());
    }
  }
  await Promise.all(Array.from({ length: 8 }, work));
}
