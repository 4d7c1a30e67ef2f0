import { getTableColumns, getTableName, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../../core/database/database';
import { groupBy } from './batching';

// Rows travel as one JSON value: binding each cell by itself takes longer than storing it.

const column = (key: string) => sql.identifier(toSnakeCase(key));

function asRecords(table: PgTable, keys: string[], rows: object[]): SQL {
  const columns = getTableColumns(table);
  const types = keys.map(
    (key) => sql`${sql.identifier(key)} ${sql.raw(columns[key]?.getSQLType() ?? '')}`,
  );
  return sql`json_to_recordset(${JSON.stringify(rows)}::text::json) as given(${sql.join(types, sql`, `)})`;
}

function statedKeys(row: object): string[] {
  return Object.entries(row).flatMap(([key, value]) => (value === undefined ? [] : [key]));
}

/** Inserts any number of rows in one statement, which `ending` may go on with. */
export async function insertRows<Table extends PgTable>(
  tx: Db,
  table: Table,
  rows: Table['$inferInsert'][],
  ending: SQL = sql``,
): Promise<void> {
  if (rows.length === 0) return;
  const columns = getTableColumns(table);
  const keys = [...new Set(rows.flatMap(statedKeys))];
  const filled = rows.map((row: Record<string, unknown>) =>
    Object.fromEntries(keys.map((key) => [key, row[key] ?? columns[key]?.default])),
  );
  await tx.execute(
    sql`insert into ${table} (${sql.join(keys.map(column), sql`, `)})
        select * from ${asRecords(table, keys, filled)} ${ending}`,
  );
}

export type Change<Row> = Partial<Row> & { id: number };

/** Writes only the changed columns, so that a new price cannot undo a sale made meanwhile. */
export async function updateRows<Table extends PgTable>(
  tx: Db,
  table: Table,
  changes: Change<Table['$inferSelect']>[],
): Promise<void> {
  for (const [joined, alike] of groupBy(changes, (change) => statedKeys(change).join())) {
    const keys = joined.split(',');
    const set = keys
      .filter((key) => key !== 'id')
      .map((key) => sql`${column(key)} = given.${sql.identifier(key)}`);
    // The list of ids leads the planner to the index, however it guesses the JSON's length.
    const ids = `{${alike.map(({ id }) => id).join()}}`;
    await tx.execute(
      sql`update ${table} set ${sql.join(set, sql`, `)} from ${asRecords(table, keys, alike)}
          where ${table}.id = given.id and ${table}.id = any(${ids}::text::int[])`,
    );
  }
}

/** Ids for rows that are yet to be inserted, so that other rows can already refer to them. */
export async function reserveIds(tx: Db, table: PgTable, count: number): Promise<number[]> {
  if (count === 0) return [];
  const { rows } = await tx.execute<{ id: number }>(
    sql`select nextval((select pg_get_serial_sequence(${getTableName(table)}, 'id')::regclass))::int as id
        from generate_series(1, ${count}::int) order by 1`,
  );
  return rows.map(({ id }) => id);
}
