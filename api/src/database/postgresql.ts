import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Log } from '../log';
import { packageFile } from '../package-file';
import { StartFailure } from '../start-failure';
import type { Database, Db, Rows } from './database';
import { createListener } from './postgresql-listener';

const START_UP_LOCK = 971_001;

export async function openPostgresql(url: string, log: Log): Promise<Database> {
  const options = { connectionString: url, connectionTimeoutMillis: 10_000, keepAlive: true };
  const pool = new pg.Pool({ ...options, max: 10 });
  // Without listeners, a connection that the server drops would end the process.
  pool.on('error', (err) => log.warn({ err }, 'Lost a database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartFailure(`The database at DATABASE_URL cannot be reached: ${message || code}.`);
  }
  const db = drizzle({ client: pool, casing: 'snake_case' });
  const listener = createListener(options, log);

  return {
    engine: 'postgresql',
    db: db as unknown as Db,
    async run(text, values) {
      const results: Rows | Rows[] = await pool.query(text, values);
      return { rows: [results].flat().flatMap((result) => result.rows) };
    },
    migrate: () => migrate(db, { migrationsFolder: packageFile('migrations') }),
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
