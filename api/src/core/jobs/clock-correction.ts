import type { Database } from '../database/database';

const FUTURE = `now() + interval '1 minute'`;

const CORRECTIONS = `
  update pgboss.version set cron_on = null, maintained_on = null, monitored_on = null
    where greatest(cron_on, maintained_on, monitored_on) > ${FUTURE};
  update pgboss.job
    set start_after = now(), created_on = least(created_on, now()),
      started_on = case when started_on is not null then now() end
    where state < 'completed' and greatest(created_on, started_on) > ${FUTURE}`;

/**
 * pg-boss waits until its own timestamps have passed. Those written while the clock ran fast would
 * stop every schedule, and hold back jobs, for as long as the clock was wrong by.
 */
export async function correctFutureTimes(database: Database): Promise<void> {
  await database.run(CORRECTIONS);
}
