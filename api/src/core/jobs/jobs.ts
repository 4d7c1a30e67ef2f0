import PgBoss from 'pg-boss';
import type { Changes } from '../database/changes';
import { runIn, type Database, type Db } from '../database/database';
import type { Log } from '../log';
import { correctFutureTimes } from './clock-correction';
import { retryingOutcomeWrites } from './job-outcomes';

/**
 * Enqueues a job with the caller's transaction, so that both happen or neither does. One that
 * `canWait` is run only while its queue has no others.
 */
export type Enqueue<Payload> = (
  tx: Db,
  payload: Payload,
  options?: { canWait?: boolean },
) => Promise<void>;

export interface Sweep {
  /** Runs it in a second as well, by when the request that asked has had its answer. */
  runSoon(): void;
}

/** Background work. A handler can run twice, or in two processes at once, so it is idempotent. */
export interface Jobs {
  /** A job that throws is tried again, with a delay that doubles from 15 seconds, for days. */
  define<Payload extends object>(
    name: string,
    handle: (payload: Payload) => Promise<void>,
  ): Enqueue<Payload>;
  /**
   * Looks for due work at start-up and then on a schedule: every minute unless one is given. A long
   * one should end when `stopping` is aborted.
   */
  sweep(name: string, handle: (stopping: AbortSignal) => Promise<void>, cron?: string): Sweep;
}

export interface JobRunner extends Jobs {
  /** Creates the queues. Jobs can be enqueued from then on. */
  install(): Promise<void>;
  work(): Promise<void>;
  /** In place of `work`: runs every waiting job now, and returns what the failed ones threw. */
  drain(): Promise<unknown[]>;
  /** In place of `work`: runs the named sweep once, or else each of the every-minute ones. */
  sweepNow(name?: string): Promise<void>;
  stop(): Promise<void>;
}

interface Queue {
  handle(payload: object): Promise<void>;
  cron?: string;
}

const EVERY_MINUTE = '* * * * *';
const CLOCK_CHECK_SECONDS = 15;
const SOON_MS = 1000;
const QUEUES_WITH_WORK = `select distinct name from pgboss.job where state < 'active'`;
export const RETRIES = { retryLimit: 14, retryDelay: 15, retryBackoff: true, expireInSeconds: 300 };

export function createJobs(database: Database, changes: Changes, log: Log): JobRunner {
  const queues = new Map<string, Queue>();
  const stopping = new AbortController();
  const sweepStarters = new Map<string, () => Promise<void>>();
  const db = { executeSql: retryingOutcomeWrites(database, log, () => stopping.signal.aborted) };
  const onError = (err: unknown) => log.error({ err }, 'The job queue failed');
  // One instance only enqueues and has no timers; the other runs workers, schedules and upkeep.
  const sender = new PgBoss({ db, supervise: false, schedule: false }).on('error', onError);
  const runner = new PgBoss({
    db,
    migrate: false,
    pollingIntervalSeconds: 5,
    clockMonitorIntervalSeconds: CLOCK_CHECK_SECONDS,
  }).on('error', onError);
  let clockCheck: NodeJS.Timeout | undefined;

  async function startWorker(name: string, { handle, cron }: Queue): Promise<void> {
    const worker: string = await runner.work<object>(name, async ([job]) => {
      try {
        if (job) await handle(job.data);
      } catch (err) {
        log.warn({ err, job: name }, 'A job failed');
        // The queue stores what is thrown, and the original may quote personal data.
        throw new Error('Failed: see the log', { cause: err });
      } finally {
        // Go straight on to the next job, not to sleep.
        runner.notifyWorker(worker);
      }
    });
    changes.on(`job:${name}`, () => runner.notifyWorker(worker));
    if (!cron) return;
    await runner.schedule(name, cron);
    const start = () => runner.send(name, {}).then(() => runner.notifyWorker(worker));
    sweepStarters.set(name, start);
    await start();
  }

  return {
    define(name, handle) {
      queues.set(name, { handle });
      return async (tx, payload, { canWait } = {}) => {
        const priority = canWait ? -1 : 0;
        await sender.send(name, payload, { ...RETRIES, priority, db: { executeSql: runIn(tx) } });
        await changes.announce(tx, `job:${name}`);
      };
    },

    sweep(name, handle, cron = EVERY_MINUTE) {
      queues.set(name, { handle: () => handle(stopping.signal), cron });
      let timer: NodeJS.Timeout | undefined;
      function start(): void {
        timer = undefined;
        if (!stopping.signal.aborted) sweepStarters.get(name)?.().catch(onError);
      }
      return { runSoon: () => void (timer ??= setTimeout(start, SOON_MS).unref()) };
    },

    async install() {
      await sender.start();
      for (const [name, { cron }] of queues) {
        // A `short` queue holds one waiting job, so sweeps do not pile up.
        await sender.createQueue(name, cron ? { name, policy: 'short', retryLimit: 0 } : { name });
      }
    },

    async work() {
      const correct = () => correctFutureTimes(database).catch(onError);
      await correct();
      clockCheck = setInterval(correct, CLOCK_CHECK_SECONDS * 1000);
      await runner.start();
      for (const [name, queue] of queues) await startWorker(name, queue);
    },

    async drain() {
      const failures = new Map<string, unknown>();
      for (let busy = true; busy;) {
        busy = false;
        const { rows } = await database.run(QUEUES_WITH_WORK);
        const waiting = new Set((rows as { name: string }[]).map(({ name }) => name));
        for (const [name, { handle }] of queues) {
          if (!waiting.has(name)) continue;
          const jobs = await sender.fetch<object>(name, { batchSize: 100, ignoreStartAfter: true });
          for (const { id, data } of jobs) {
            busy ||= !failures.has(id);
            await handle(data).then(
              () => {
                // Even a retried job may have enqueued more.
                busy = true;
                return sender.complete(name, id);
              },
              (error: unknown) => failures.set(id, error) && sender.fail(name, id),
            );
          }
        }
      }
      return [...failures.values()];
    },

    async sweepNow(only) {
      for (const [name, { handle, cron }] of queues) {
        if (only ? name === only : cron === EVERY_MINUTE) await handle({});
      }
    },

    async stop() {
      stopping.abort();
      clearInterval(clockCheck);
      await runner.stop({ timeout: 5000 });
      await sender.stop({ graceful: false });
    },
  };
}
