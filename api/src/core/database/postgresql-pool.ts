import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Log } from '../log';
import type { Db } from './database';

export interface Connections {
  pool: pg.Pool;
  db: Db;
}

/** A pool that comes back whole after the server has gone away. */
export function createPool(options: pg.PoolConfig, log: Log): Connections {
  const pool = new pg.Pool(options);
  // Without listeners, a connection that the server drops would end the process.
  pool.on('error', (err) => log.warn({ err }, 'Lost a database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));

  const over = (client: pg.Pool | pg.PoolClient) =>
    drizzle({ client, casing: 'snake_case' }) as unknown as Db;
  const db = over(pool);
  const sessions = new WeakMap<pg.PoolClient, Db>();
  // Drizzle's own never returns a connection whose BEGIN fails, so restarts would use the pool up.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const session = sessions.get(client) ?? over(client);
    sessions.set(client, session);
    try {
      return await session.transaction(work, config);
    } finally {
      client.release();
    }
  };

  return { pool, db };
}
