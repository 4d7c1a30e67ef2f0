import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

interface QueryResult extends PgQueryResultHKT {
  type: Rows<this['row']>;
}

/**
 * The database, or a transaction on it. Inside a transaction use only its `tx`: the embedded
 * engine has one connection, so the outer `db` would wait for ever.
 */
export type Db = PgDatabase<QueryResult>;

export type Rows<Row = unknown> = { rows: Row[] };

/** What the two engines have in common. */
export interface Database {
  readonly engine: 'pglite' | 'postgresql';
  readonly db: Db;
  /** Runs SQL text: one statement with values, or a script without. */
  run(text: string, values?: unknown[]): Promise<Rows>;
  /** One connection for state that outlasts a statement. On the embedded engine others share it. */
  reserve(): Promise<Pick<Database, 'run'> & { release(): void }>;
  migrate(): Promise<void>;
  /** Runs start-up work in one process at a time. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
  /** `hear` gets null after a break in the connection, when messages may have been lost. */
  listen(channel: string, hear: (message: string | null) => void): Promise<void>;
  /** Resolves once the messages of every finished transaction have been heard. */
  caughtUp(): Promise<void>;
  /** Reclaims space and refreshes the planner's statistics. Call it after a bulk load. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

/** Like `Database.run`, for one statement inside a transaction. */
export function runIn(tx: Db): Database['run'] {
  return (sql, params = []) =>
    tx._.session
      .prepareQuery({ sql, params }, undefined, undefined, false)
      .execute() as Promise<Rows>;
}
