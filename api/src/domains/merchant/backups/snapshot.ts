import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Database } from '../../../core/database/database';
import { lastMigration } from '../../../core/database/migrations';
import { UNFINISHED_JOBS } from '../../../core/jobs/job-transfer';
import type { Manifest } from './backup-format';
import { quoted, readSequences, readTables, select, type Table } from './read-schema';

const BATCH_BYTES = 1_000_000;
const MOST_ROWS = 2000;

/** Each string is the JSON of one row. */
type Batches = AsyncIterable<string[]>;

export interface Snapshot extends Pick<Manifest, 'migration' | 'tables' | 'sequences'> {
  rowsOf(table: string): Batches;
  jobs(): Batches;
  close(): Promise<void>;
}

// The text form is the same on both engines, and loses nothing: no digit, no order of keys.
const asText = ({ name, columns }: Table): string =>
  `select array_to_json(array[${columns.map((column) => `${quoted(column.name)}::text`).join()}])::text as json
   from ${quoted(name)}`;

/**
 * The whole database at one instant. Cursors `with hold` outlast the transaction that copies their
 * rows aside, so the embedded engine's one connection is free again while they are read.
 */
export async function takeSnapshot(database: Database): Promise<Snapshot> {
  const session = await database.reserve();
  let isClosed = false;
  function close(): Promise<void> {
    isClosed = true;
    return session.run('close all').then(session.release, session.release);
  }

  async function* read(cursor: string): Batches {
    for (let size = 1; ; await yieldToRequests()) {
      // On the embedded engine a late fetch would take rows from the next backup's cursor.
      if (isClosed) throw new Error('The snapshot has been closed');
      const rows = await select<{ json: string }>(session, `fetch ${size} from ${quoted(cursor)}`);
      if (rows.length === 0) return;
      const widest = Math.max(...rows.map(({ json }) => json.length));
      size = Math.min(Math.ceil(BATCH_BYTES / widest), size * 20, MOST_ROWS);
      yield rows.map(({ json }) => json);
    }
  }

  try {
    const migration = await lastMigration(session);
    const tables = await readTables(session);
    const declare = (cursor: string, query: string) =>
      `declare ${quoted(cursor)} no scroll cursor with hold for ${query}`;
    await session.run(
      [
        'set transaction isolation level repeatable read',
        "set local datestyle = 'ISO'",
        ...tables.map((table) => declare(`table ${table.name}`, asText(table))),
        declare('jobs', UNFINISHED_JOBS),
      ].join(';'),
    );
    if (migration === null || migration !== (await lastMigration(session))) {
      throw new Error('The database was migrated while it was being copied');
    }
    return {
      migration,
      tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((c) => c.name) })),
      // Read afterwards, so that none is behind an id that has been copied.
      sequences: await readSequences(session),
      rowsOf: (table) => read(`table ${table}`),
      jobs: () => read('jobs'),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
