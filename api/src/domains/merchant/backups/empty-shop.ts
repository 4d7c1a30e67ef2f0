import { lastMigration, MIGRATIONS_TABLE } from '../../../core/database/migrations';
import { LISTENER_NAME } from '../../../core/database/postgresql-listener';
import { refusal } from './read-backup';
import { quoted, readTables, select, type Sql } from './read-schema';

/** The rows that a shop has by merely having been started. */
const FROM_STARTING: Record<string, string> = {
  releases: "published_by = 'installation'",
  release_history: "actor = 'installation'",
  remotes: 'true',
  rate_limits: 'true',
  misses: 'true',
  signing_keys: 'true',
};

const ADVICE = 'Name a new folder in AFIYA_DATA, or a new database in DATABASE_URL.';

export async function refuseUnlessEmpty(sql: Sql): Promise<void> {
  const running = await select(
    sql,
    `select 1 from pg_stat_activity
     where datname = current_database() and application_name = '${LISTENER_NAME}'`,
  );
  if (running.length > 0) throw refusal('A shop is running on this database. Stop it first.');

  const tables = await readTables(sql);
  if (tables.length > 0 && (await lastMigration(sql)) === null) {
    throw refusal(`The database holds tables that are not a shop's. ${ADVICE}`);
  }
  const held: string[] = [];
  for (const { name } of tables) {
    const own = `select 1 from ${quoted(name)} where not (${FROM_STARTING[name] ?? 'false'}) limit 1`;
    if ((await select(sql, own)).length > 0) held.push(name.replaceAll('_', ' '));
  }
  if (held.length > 0) throw refusal(`The shop is not empty: it has ${held.join(', ')}. ${ADVICE}`);
}

/** Leaves an empty shop's database as it was before its first migration. */
export async function dropTables(sql: Sql): Promise<void> {
  const names = (await readTables(sql)).map(({ name }) => quoted(name));
  await sql.run(`drop table if exists ${[...names, MIGRATIONS_TABLE].join()} cascade`);
}
