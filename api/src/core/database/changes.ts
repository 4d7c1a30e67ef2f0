import { sql } from 'drizzle-orm';
import type { Log } from '../log';
import type { Database, Db } from './database';
import { isOutage } from './outage-errors';

const CHANNEL = 'afiya_changes';
/** A notification holds at most 8,000 bytes. */
const MAX_IDS = 500;
/** A listener that fails, as on a connection that has just died, would leave its cache stale. */
const RETRY_DELAYS_MS = [250, 1000, 5000];

/** `ids` names what changed. Without it, anything under the topic may have. */
export type ChangeListener = (ids?: number[]) => void | Promise<void>;

/** Tells every API process, this one included, that something it may have cached has changed. */
export interface Changes {
  /** Heard only if, and when, the transaction commits. */
  announce(tx: Db, topic: string, ids?: number[]): Promise<void>;
  on(topic: string, listener: ChangeListener): void;
  /** Runs the work, then waits for this process's listeners if anything was announced meanwhile. */
  settling<T>(work: () => Promise<T>): Promise<T>;
}

export async function openChanges(database: Database, log: Log): Promise<Changes> {
  const listeners: { topic: string; listener: ChangeListener }[] = [];
  const running = new Set<Promise<void>>();
  let announced = 0;

  function tell(entry: (typeof listeners)[number], ids?: number[], failures = 0): void {
    const run: Promise<void> = Promise.resolve(ids)
      .then(entry.listener)
      .catch((err: unknown) => {
        log.error({ err, topic: entry.topic }, 'A change listener failed');
        const delay = RETRY_DELAYS_MS[failures];
        if (delay && isOutage(err)) setTimeout(tell, delay, entry, ids, failures + 1).unref();
      })
      .finally(() => running.delete(run));
    running.add(run);
  }

  await database.listen(CHANNEL, (message) => {
    const change = message ? (JSON.parse(message) as { topic: string; ids?: number[] }) : null;
    for (const entry of listeners) {
      if (!change || change.topic === entry.topic) tell(entry, change?.ids);
    }
  });

  return {
    async announce(tx, topic, ids) {
      announced += 1;
      const message = JSON.stringify({
        topic,
        ids: ids && ids.length <= MAX_IDS ? ids : undefined,
      });
      await tx.execute(sql`select pg_notify(${CHANNEL}, ${message})`);
    },
    on: (topic, listener) => void listeners.push({ topic, listener }),
    async settling(work) {
      const before = announced;
      const result = await work();
      if (announced !== before) {
        await database.caughtUp();
        await Promise.all(running);
      }
      return result;
    },
  };
}
