import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { packageFile } from '../../package-file';
import { StartFailure } from '../start-failure';
import type { Database } from './database';

/** Where Drizzle records the migrations that have run, each by the time at which it was made. */
export const MIGRATIONS_TABLE = 'drizzle.__drizzle_migrations';

/** This version's migrations, oldest first. */
export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: packageFile('migrations') });
}

/** The time of the last migration that has run, or null in a database that has had none. */
export async function lastMigration({ run }: Pick<Database, 'run'>): Promise<number | null> {
  const found = await run(`select 1 where to_regclass('${MIGRATIONS_TABLE}') is not null`);
  if (found.rows.length === 0) return null;
  const { rows } = await run(`select max(created_at)::text as last from ${MIGRATIONS_TABLE}`);
  const [{ last }] = rows as [{ last: string | null }];
  return last === null ? null : Number(last);
}

export function isFromNewerVersion(migration: number): boolean {
  return knownMigrations().every(({ folderMillis }) => folderMillis < migration);
}

/** Older code would write rows that a newer version's tables no longer mean. */
export async function refuseNewerDatabase(database: Database): Promise<void> {
  const last = await lastMigration(database);
  if (last === null || !isFromNewerVersion(last)) return;
  throw new StartFailure(
    'The database was last opened by a newer version of Afiya. Run that version, or restore a backup from before the upgrade. Nothing was changed.',
  );
}
