import pg from 'pg';

/** A PostgreSQL server on which benchmarks may make databases of their own. */
export const serverUrl = process.env.TEST_DATABASE_URL;

export const engineName = serverUrl ? 'PostgreSQL' : 'the embedded database';

export async function query<Row extends object>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text)).rows;
  } finally {
    await client.end();
  }
}

export const databaseUrl = (server: string, name: string): string =>
  Object.assign(new URL(server), { pathname: name }).href;

export const dropDatabase = (server: string, name: string): Promise<unknown> =>
  query(server, `drop database if exists ${name} with (force)`);

export async function emptyDatabase(server: string, name: string): Promise<string> {
  await dropDatabase(server, name);
  await query(server, `create database ${name}`);
  return databaseUrl(server, name);
}
