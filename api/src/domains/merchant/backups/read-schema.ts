import type { Database } from '../../../core/database/database';

export type Sql = Pick<Database, 'run'>;

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export async function select<Row>({ run }: Sql, text: string): Promise<Row[]> {
  return (await run(text)).rows as Row[];
}

/** Asked of the database and not of the code, so that no new table can be forgotten. */
export function readTables(sql: Sql): Promise<Table[]> {
  return select<Table>(
    sql,
    `select relname as name, json_agg(
       json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
     ) as columns
     from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = 'public'::regnamespace and relkind = 'r'
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by relname order by relname`,
  );
}

export function readSequences(sql: Sql): Promise<{ name: string; value: string }[]> {
  return select(
    sql,
    `select sequencename as name, last_value::text as value from pg_sequences
     where schemaname = 'public' and last_value is not null order by 1`,
  );
}
