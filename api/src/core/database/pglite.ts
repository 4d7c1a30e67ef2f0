import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { packageFile } from '../../package-file';
import type { Database, Db, Rows } from './database';

export function wrapPglite(client: PGlite): Database {
  const db = drizzle({ client, casing: 'snake_case' });

  // A script that fails after its BEGIN would leave the only connection in an aborted
  // transaction. Running it inside one of ours rolls it back before anyone else gets a turn.
  async function runScript(text: string): Promise<Rows> {
    const results = await client.transaction((tx) => tx.exec(text));
    return { rows: results.flatMap((result) => result.rows) };
  }

  const run: Database['run'] = (text, values) =>
    values?.length ? client.query(text, values) : runScript(text);

  return {
    engine: 'pglite',
    db: db as unknown as Db,
    run,
    reserve: async () => ({ run, release: () => {} }),
    migrate: () => migrate(db, { migrationsFolder: packageFile('migrations') }),
    exclusively: (work) => work(),
    listen: async (channel, hear) => void (await client.listen(channel, hear)),
    caughtUp: async () => void (await client.query('select 1')),
    async tidy() {
      await client.exec('vacuum analyze');
      await client.exec('checkpoint');
    },
    close: () => client.close(),
  };
}
