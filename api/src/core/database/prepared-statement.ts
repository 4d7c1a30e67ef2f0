import type { SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Db, Rows } from './database';

const dialect = new PgDialect({ casing: 'snake_case' });

/**
 * A query for a hot path: written as text once, and planned once for each connection.
 * Rows come as the driver gives them.
 */
export function statement<Row>(
  name: string,
  query: SQL,
): (db: Db, placeholders?: Record<string, unknown>) => Promise<Row[]> {
  const text = dialect.sqlToQuery(query);
  return async (db, placeholders) => {
    const prepared = db._.session.prepareQuery(text, undefined, name, false);
    return ((await prepared.execute(placeholders)) as Rows<Row>).rows;
  };
}

/**
 * Drizzle's own prepared query, which maps rows as any select does. It is made once for the
 * database, and once for each of PostgreSQL's connections that runs it in a transaction.
 */
export function prepared<Query>(make: (db: Db) => Query): (db: Db) => Query {
  const queries = new WeakMap<object, Query>();
  return (db) => {
    const query = queries.get(db._.session) ?? make(db);
    queries.set(db._.session, query);
    return query;
  };
}
