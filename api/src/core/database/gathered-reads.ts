import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { setImmediate as endOfTurn } from 'node:timers/promises';

/**
 * Makes one query of all that is asked for in one turn of the event loop, and gives each caller the
 * rows of their key. It begins after the last has asked, so no answer is older than its question.
 */
export function gathered<Key, Row>(
  read: (keys: Key[]) => Promise<Row[]>,
  keyOf: (row: Row) => Key,
): (key: Key) => Promise<Row[]> {
  let next: { keys: Set<Key>; rows: Promise<Row[]> } | undefined;

  async function readLater(keys: Set<Key>): Promise<Row[]> {
    await endOfTurn();
    next = undefined;
    return read([...keys]);
  }

  return async (key) => {
    const keys = (next?.keys ?? new Set<Key>()).add(key);
    next ??= { keys, rows: readLater(keys) };
    return (await next.rows).filter((row) => keyOf(row) === key);
  };
}

/** For the placeholder `keys`. It is behind a subquery, or PostgreSQL would plan anew for each length of list. */
export function isAmongKeys(column: SQLWrapper, type: 'integer' | 'text'): SQL {
  const list = sql.raw(`${type}[]`);
  return sql`${column} = any((select ${sql.placeholder('keys')}::${list})::${list})`;
}
