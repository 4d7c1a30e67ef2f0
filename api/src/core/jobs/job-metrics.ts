import type { Metrics } from '@afiya/serving/metrics';
import type { Database } from '../database/database';

/** A growing `retry` of `send-mail` is how a mail server's outage shows. */
export function measureJobs(metrics: Metrics, database: Database): void {
  metrics.gauge('afiya_jobs', 'Unfinished jobs of the whole shop', ['queue', 'state'], async () => {
    const { rows } = await database.run(`
      select name as queue, state::text, count(*)::int as jobs from pgboss.job
      where state not in ('completed', 'cancelled') group by 1, 2`);
    return (rows as { queue: string; state: string; jobs: number }[]).map(({ jobs, ...labels }) => [
      labels,
      jobs,
    ]);
  });
}
