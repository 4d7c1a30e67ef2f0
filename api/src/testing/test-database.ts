import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { PG_VERSION } from '../core/database/pglite-folder';
import { packageFile } from '../package-file';

/** A PostgreSQL server on which tests may create databases. Without it they use PGlite. */
export const testServerUrl = process.env.TEST_DATABASE_URL || undefined;

/** Creating a PGlite database takes seconds, so tests load a copy of an empty one. */
export async function emptyPglite(dataDir?: string): Promise<PGlite> {
  const path = packageFile(`../node_modules/.cache/afiya/empty-database-${PG_VERSION}.tar`);
  const template = await readFile(path).catch(async () => {
    const client = await PGlite.create();
    const dump = Buffer.from(await (await client.dumpDataDir('none')).arrayBuffer());
    await client.close();
    const draft = `${path}.${randomUUID()}`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, dump);
    await rename(draft, path);
    return dump;
  });
  return PGlite.create({ dataDir, loadDataDir: new Blob([template]) });
}

export async function emptyPostgresql(
  serverUrl: string,
): Promise<{ url: string; drop(): Promise<void> }> {
  async function run(statement: string): Promise<void> {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
  const name = `afiya_test_${randomUUID().replaceAll('-', '')}`;
  await run(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(`drop database ${name} with (force)`) };
}
