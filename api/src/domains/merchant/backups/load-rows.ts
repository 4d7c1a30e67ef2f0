import { knownMigrations, MIGRATIONS_TABLE } from '../../../core/database/migrations';
import type { Manifest } from './backup-format';
import { quoted, readTables, select, type Sql } from './read-schema';

export interface TableLoader {
  insert(table: string, rows: Buffer): Promise<void>;
  /** Checks every reference between the rows, and sets the counters of ids. */
  finish(): Promise<void>;
}

/** Drizzle's own migrator can neither stop part of the way nor join a transaction. */
async function migrateUpTo(sql: Sql, last: number): Promise<void> {
  await sql.run('create schema if not exists drizzle');
  await sql.run(
    `create table ${MIGRATIONS_TABLE} (id serial primary key, hash text not null, created_at bigint)`,
  );
  for (const { sql: statements, hash, folderMillis } of knownMigrations()) {
    if (folderMillis > last) return;
    for (const statement of statements) await sql.run(statement);
    await sql.run(`insert into ${MIGRATIONS_TABLE} (hash, created_at) values ($1, $2)`, [
      hash,
      folderMillis,
    ]);
  }
}

/** Makes the tables as the backup's version had them, so that later migrations meet its rows. */
export async function prepareTables(sql: Sql, manifest: Manifest): Promise<TableLoader> {
  await migrateUpTo(sql, manifest.migration);
  const tables = await readTables(sql);
  // Taken off meanwhile, so that the order of tables and rows does not matter.
  const references = await select<{ owner: string; name: string; definition: string }>(
    sql,
    `select conrelid::regclass::text as owner, quote_ident(conname) as name,
       pg_get_constraintdef(oid) as definition
     from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  for (const { owner, name } of references) {
    await sql.run(`alter table ${owner} drop constraint ${name}`);
  }
  // What a trigger would write is in the backup too.
  const switchTriggers = (to: string) =>
    tables.map(({ name }) => `alter table ${quoted(name)} ${to} trigger user`);
  for (const statement of switchTriggers('disable')) await sql.run(statement);
  // A migration may have added rows, which the backup holds as they have since become.
  await sql.run(`truncate ${tables.map(({ name }) => quoted(name)).join()}`);

  return {
    async insert(table, rows) {
      const given = manifest.tables.find(({ name }) => name === table)?.columns ?? [];
      const known = tables.find(({ name }) => name === table)?.columns ?? [];
      const values = given.map((column, place) => {
        const type = known.find(({ name }) => name === column)?.type;
        if (!type) throw new Error(`${table} has no column ${column}`);
        return `(value ->> ${place})::${type}`;
      });
      await sql.run(
        `insert into ${quoted(table)} (${given.map(quoted).join()}) overriding system value
         select ${values.join()} from jsonb_array_elements($1::text::jsonb)`,
        [rows.toString()],
      );
    },
    async finish() {
      for (const statement of switchTriggers('enable')) await sql.run(statement);
      for (const { owner, name, definition } of references) {
        await sql.run(`alter table ${owner} add constraint ${name} ${definition}`);
      }
      for (const { name, value } of manifest.sequences) {
        await sql.run('select setval($1::text::regclass, $2::text::bigint)', [quoted(name), value]);
      }
    },
  };
}
