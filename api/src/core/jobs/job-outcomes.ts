import { setTimeout as pause } from 'node:timers/promises';
import type { Database } from '../database/database';
import { isOutage } from '../database/outage-errors';
import type { Log } from '../log';

/** What the statements by which pg-boss completes and fails a job have in common. */
const RECORDS_OUTCOME = 'id IN (SELECT UNNEST($2::uuid[]))';
const RETRY_MS = 1000;

/**
 * pg-boss's workers do not await the write that ends a job, so its failure would end the process.
 * Here it waits out an outage and never throws. A job that is left active lapses, and runs again.
 */
export function retryingOutcomeWrites(
  database: Database,
  log: Log,
  isStopping: () => boolean,
): Database['run'] {
  return async (text, values) => {
    if (!text.includes(RECORDS_OUTCOME)) return database.run(text, values);
    for (; ; await pause(RETRY_MS)) {
      try {
        return await database.run(text, values);
      } catch (err) {
        if (isOutage(err) && !isStopping()) continue;
        log.error({ err }, "A job's outcome could not be recorded");
        return { rows: [{ count: 0 }] };
      }
    }
  };
}
