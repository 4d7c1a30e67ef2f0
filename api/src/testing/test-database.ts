import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import pg from 'pg';
import type { Database } from '../core/database/database';
import { knownMigrations } from '../core/database/migrations';
import { wrapPglite } from '../core/database/pglite';
import { PG_VERSION } from '../core/database/pglite-folder';
import { openPostgresql } from '../core/database/postgresql';
import { createLog } from '../core/log';
import { sha256 } from '../core/secrets';
import { packageFile } from '../package-file';

/** A PostgreSQL server on which tests may create databases. Without it they use PGlite. */
export const testServerUrl = process.env.TEST_DATABASE_URL || undefined;

/** Brings an empty database to the state that the copies start from. */
export type Prepare = (database: Database) => Promise<void>;

/** Names the templates of started shops, so that a new migration makes new ones. */
const schemaHash = (): string =>
  sha256(
    knownMigrations()
      .map(({ hash }) => hash)
      .join(),
  )
    .replace(/[^a-z\d]/gi, '')
    .toLowerCase()
    .slice(0, 12);

async function pgliteFrom(
  name: string,
  make: () => Promise<PGlite>,
  dataDir?: string,
): Promise<PGlite> {
  const path = packageFile(`../node_modules/.cache/afiya/${name}-${PG_VERSION}.tar`);
  const template = await readFile(path).catch(async () => {
    const client = await make();
    const dump = Buffer.from(await (await client.dumpDataDir('none')).arrayBuffer());
    await client.close();
    const draft = `${path}.${randomUUID()}`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, dump);
    await rename(draft, path);
    return dump;
  });
  return PGlite.create({ extensions: { pg_trgm }, dataDir, loadDataDir: new Blob([template]) });
}

/** Creating a PGlite database takes seconds, so tests load a copy of an empty one. */
export function emptyPglite(dataDir?: string): Promise<PGlite> {
  return pgliteFrom('empty-database', () => PGlite.create(), dataDir);
}

/** A copy of a database that has been migrated and has its job queues, which takes seconds more. */
export function preparedPglite(prepare: Prepare): Promise<PGlite> {
  return pgliteFrom(`prepared-${schemaHash()}`, async () => {
    const client = await emptyPglite();
    await prepare({ ...wrapPglite(client), close: async () => {} });
    await client.exec('checkpoint');
    return client;
  });
}

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

async function onServer<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

const urlOf = (serverUrl: string, name: string): string =>
  Object.assign(new URL(serverUrl), { pathname: name }).href;

export async function emptyPostgresql(
  serverUrl: string,
  template = 'template1',
): Promise<TestDatabase> {
  const run = async (statement: string) =>
    void (await onServer(serverUrl, (client) => client.query(statement)));
  const name = `afiya_test_${randomUUID().replaceAll('-', '')}`;
  await run(`create database ${name} template ${template}`);
  return { url: urlOf(serverUrl, name), drop: () => run(`drop database ${name} with (force)`) };
}

/** The same as `preparedPglite`. The template stays on the server, for later runs. */
export async function preparedPostgresql(
  serverUrl: string,
  prepare: Prepare,
): Promise<TestDatabase> {
  const template = `afiya_template_${schemaHash()}`;
  await onServer(serverUrl, async (client) => {
    await client.query('select pg_advisory_lock(hashtext($1))', [template]);
    const found = await client.query('select from pg_database where datname = $1', [template]);
    if (found.rowCount) return;
    const draft = await emptyPostgresql(serverUrl);
    await prepare(await openPostgresql(draft.url, createLog('silent')));
    await client.query(
      `alter database ${new URL(draft.url).pathname.slice(1)} rename to ${template}`,
    );
  });
  return emptyPostgresql(serverUrl, template);
}
