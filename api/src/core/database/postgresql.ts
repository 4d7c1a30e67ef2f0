import type { NodePgDatabase } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type pg from 'pg';
import { packageFile } from '../../package-file';
import type { Log } from '../log';
import { StartFailure } from '../start-failure';
import type { Database, Rows } from './database';
import { connectionFailure, requireSessions } from './postgresql-checks';
import { watchDeadConnections } from './postgresql-dead-connections';
import { createListener } from './postgresql-listener';
import { createPool } from './postgresql-pool';

const START_UP_LOCK = 971_001;

function runOn(client: pg.Pool | pg.PoolClient): Database['run'] {
  return async (text, values) => {
    const results: Rows | Rows[] = await client.query(text, values);
    return { rows: [results].flat().flatMap((result) => result.rows) };
  };
}

export async function openPostgresql(url: string, log: Log, max = 10): Promise<Database> {
  const options = {
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const { pool, db } = createPool({ ...options, max }, log);
  try {
    await pool.query('select 1');
    await requireSessions(options, pool);
  } catch (error) {
    await pool.end();
    throw error instanceof StartFailure ? error : connectionFailure(error as Error);
  }
  const listener = createListener(options, log, watchDeadConnections(pool));

  return {
    engine: 'postgresql',
    db,
    run: runOn(pool),
    async reserve() {
      const client = await pool.connect();
      return { run: runOn(client), release: () => client.release(true) };
    },
    migrate: () =>
      migrate(db as unknown as NodePgDatabase, { migrationsFolder: packageFile('migrations') }),
    async exclusively(work) {
      const holder = await pool.connect();
      try {
        await holder.query('select pg_advisory_lock($1)', [START_UP_LOCK]);
        return await work();
      } finally {
        // Ending the connection gives up its lock.
        holder.release(true);
      }
    },
    listen: listener.listen,
    caughtUp: listener.caughtUp,
    tidy: async () => void (await pool.query('analyze')),
    async close() {
      await listener.close();
      await pool.end();
    },
  };
}
