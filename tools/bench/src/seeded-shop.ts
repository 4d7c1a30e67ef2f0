import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { openBenchShop, type BenchShop } from './bench-shop';
import { dropDatabase, emptyDatabase, query } from './databases';

let opened = 0;

async function runInFolder(folder: string, statements: string[]): Promise<void> {
  const embedded = await PGlite.create(join(folder, 'database'), { extensions: { pg_trgm } });
  for (const statement of statements) await embedded.exec(statement);
  await embedded.close();
}

/**
 * A demo shop with more rows than its API would take in a day. `prepare` uses the running shop, and
 * answers with SQL, which is run while it is stopped.
 */
export async function openSeededShop(
  server: string | undefined,
  prepare: (shop: BenchShop) => Promise<string[]>,
): Promise<BenchShop> {
  const folder = await mkdtemp(join(tmpdir(), 'afiya-bench-'));
  const database = `afiya_bench_${process.pid}_seeded_${(opened += 1)}`;
  const url = server && (await emptyDatabase(server, database));
  const variables = { AFIYA_DATA: folder, ...(url && { DATABASE_URL: url }) };

  const first = await openBenchShop(variables);
  const statements = [...(await prepare(first).finally(first.close)), 'vacuum analyze'];
  if (url) for (const statement of statements) await query(url, statement);
  else await runInFolder(folder, statements);

  const shop = await openBenchShop(variables);
  return {
    ...shop,
    async close() {
      await shop.close();
      await rm(folder, { recursive: true });
      if (server) await dropDatabase(server, database);
    },
  };
}
