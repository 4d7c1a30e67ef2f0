import PgBoss from 'pg-boss';
import { runIn, type Database, type Db } from '../database/database';
import { RETRIES } from './jobs';

/** A job as a backup holds it: only what no later version of the queue can do without. */
interface CarriedJob {
  id: string;
  name: string;
  data: object;
}

/** Sweeps are left out, since every start schedules its own. */
export const UNFINISHED_JOBS = `
  select json_build_object('id', id, 'name', name, 'data', data)::text as json from pgboss.job
  where state in ('created', 'retry', 'active') and policy is distinct from 'short'
    and not starts_with(name, '__pgboss__')
  order by created_on`;

const IDLE = { supervise: false, schedule: false };

export async function installQueues({ run }: Database): Promise<void> {
  const boss = await new PgBoss({ ...IDLE, db: { executeSql: run } }).start();
  await boss.stop({ graceful: false });
}

/** Takes the JSON of a list of those jobs. Each is due at once, with all its tries. */
export async function requeue(tx: Db, json: string): Promise<void> {
  const jobs = JSON.parse(json) as CarriedJob[];
  const boss = await new PgBoss({ ...IDLE, migrate: false, db: { executeSql: runIn(tx) } }).start();
  for (const name of new Set(jobs.map((job) => job.name))) await boss.createQueue(name);
  await boss.insert(jobs.map(({ id, name, data }) => ({ id, name, data, ...RETRIES })));
  await boss.stop({ graceful: false });
}
