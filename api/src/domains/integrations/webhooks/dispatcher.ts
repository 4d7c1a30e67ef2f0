import type { Core } from '../../../core/core';
import { MINUTE } from '../../../core/dubai-time';
import { claimNext, readQueues, recordTry, releaseClaim, type Queue } from './delivery-queues';
import { sendDelivery } from './send-delivery';

/** A queue rests after so many failures in a row, so that a backlog cannot spin on a dead receiver. */
const FAILURES_BEFORE_REST = 10;
const REST_MS = 5000;
const LEAST_WAIT_MS = 250;

export interface Dispatcher {
  /** Starts on whatever is due, and returns at once. */
  wake(): void;
  /** Resolves once nothing is being sent. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Works each queue one delivery at a time, and all queues side by side. It does not use the job
 * runner, whose one worker for each kind of job would make every receiver wait for the slowest.
 */
export function createDispatcher(core: Core): Dispatcher {
  const busyQueues = new Set<string>();
  const tasks = new Set<Promise<void>>();
  const sending = new Set<AbortController>();
  let timer: NodeJS.Timeout | undefined;
  let [isLooking, mustLookAgain, isStopped] = [false, false, false];

  function start(work: Promise<void>): void {
    const task = work
      // The next sweep takes up whatever this leaves.
      .catch((err: unknown) => core.log.error({ err }, 'Webhooks could not be sent'))
      .finally(() => tasks.delete(task));
    tasks.add(task);
  }

  /** False when it gave up on a receiver that keeps failing. */
  async function drain(queue: Queue): Promise<boolean> {
    for (let failures = 0; failures < FAILURES_BEFORE_REST;) {
      const claimed = !isStopped && (await claimNext(core, queue));
      if (!claimed) return true;
      const abort = new AbortController();
      sending.add(abort);
      if (isStopped) abort.abort();
      const outcome = await sendDelivery(claimed.webhook, claimed.delivery, abort);
      sending.delete(abort);
      if (isStopped && outcome.responseStatus === null) await releaseClaim(core, claimed.delivery);
      else await recordTry(core, claimed.delivery, outcome);
      failures = outcome.failure ? failures + 1 : 0;
    }
    core.log.warn({ webhook: queue.webhookId }, "A webhook's receiver keeps failing");
    return false;
  }

  async function work(name: string, queue: Queue): Promise<void> {
    const free = (): void => {
      busyQueues.delete(name);
      wake();
    };
    let isEmptied = false;
    busyQueues.add(name);
    try {
      isEmptied = await drain(queue);
    } finally {
      if (isEmptied) free();
      else setTimeout(free, REST_MS).unref();
    }
  }

  async function look(): Promise<void> {
    const queues = await readQueues(core);
    const now = core.clock.now().getTime();
    let wait = MINUTE;
    for (const { dueAt, ...queue } of queues) {
      const name = `${queue.webhookId} ${queue.topic}`;
      if (busyQueues.has(name)) continue;
      if (dueAt <= now) start(work(name, queue));
      else wait = Math.min(wait, dueAt - now);
    }
    clearTimeout(timer);
    if (wait < MINUTE) timer = setTimeout(wake, Math.max(wait, LEAST_WAIT_MS)).unref();
  }

  function wake(): void {
    mustLookAgain = isLooking;
    if (isLooking || isStopped) return;
    isLooking = true;
    start(
      look().finally(() => {
        isLooking = false;
        if (mustLookAgain) wake();
      }),
    );
  }

  async function idle(): Promise<void> {
    while (tasks.size > 0) await Promise.all(tasks);
  }

  return {
    wake,
    idle,
    async stop() {
      isStopped = true;
      for (const abort of sending) abort.abort();
      await idle();
      clearTimeout(timer);
    },
  };
}
