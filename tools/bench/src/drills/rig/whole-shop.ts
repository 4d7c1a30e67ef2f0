import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { query } from '../../databases';
import type { Engine } from '../drill';
import { startAfiya, type Afiya, type Variables } from './afiya';
import { openPostgresql, type Postgresql } from './postgresql';

export type Read = <Row extends object>(sql: string) => Promise<Row[]>;

export interface WholeShop extends Afiya {
  postgresql?: Postgresql;
  /** Stops the shop first, since only one process can open the embedded database. */
  audit<Result>(work: (read: Read) => Promise<Result>): Promise<Result>;
}

/** A shell and an API, with all their data in the folder. */
export async function openWholeShop(
  folder: string,
  engine: Engine,
  variables: Variables,
): Promise<WholeShop> {
  const postgresql = engine === 'postgresql' ? await openPostgresql(folder) : undefined;
  const data = join(folder, 'shop');
  const afiya = await startAfiya({
    AFIYA_DATA: data,
    DATABASE_URL: postgresql?.url,
    ...variables,
  }).catch(async (error: unknown) => {
    await postgresql?.close();
    throw error;
  });
  return {
    ...afiya,
    postgresql,
    async audit(work) {
      await afiya.close();
      if (postgresql) return work((sql) => query(postgresql.url, sql));
      const embedded = await PGlite.create(join(data, 'database'), { extensions: { pg_trgm } });
      const read: Read = async <Row>(sql: string) => (await embedded.query<Row>(sql)).rows;
      return work(read).finally(() => embedded.close());
    },
    async close() {
      await afiya.close();
      await postgresql?.close();
    },
  };
}
