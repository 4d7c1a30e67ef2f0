import { AsyncLocalStorage } from 'node:async_hooks';
import type pg from 'pg';
import type { Db } from '../core/database/database';

const transactions = new AsyncLocalStorage<{ db: Db; isOpen: boolean }>();

/** Makes PostgreSQL refuse what would hang the embedded engine: the outer `db` inside a transaction. */
export function refuseSecondConnection(db: Db): void {
  const pool = (db as Db & { $client: pg.Pool }).$client;
  const [transaction, connect] = [db.transaction.bind(db), pool.connect.bind(pool)];

  db.transaction = (work, config) =>
    transaction((tx) => {
      const state = { db, isOpen: true };
      return transactions.run(state, async () => work(tx)).finally(() => (state.isOpen = false));
    }, config);

  pool.connect = ((...args: Parameters<typeof connect>) => {
    const around = transactions.getStore();
    if (around?.db === db && around.isOpen)
      throw new Error('Inside a transaction, use its `tx`. The embedded database would hang here.');
    return connect(...args);
  }) as typeof connect;
}
