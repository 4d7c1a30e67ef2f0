import fastq from 'fastq';
import type { FileStore } from './file-store';

export const CALLS_AT_ONCE = 50;
const LONGEST_WAIT_SECONDS = 60;

interface QueuedCall {
  readonly askedAt: number;
  call(): Promise<unknown>;
}

/**
 * Makes a burst of calls queue here. In the AWS SDK's own queue the wait counts as time to
 * connect, so a healthy bucket would seem to be down.
 */
export function limitConcurrency(store: FileStore): FileStore {
  const queue = fastq.promise(async ({ askedAt, call }: QueuedCall) => {
    // Or the queue would grow for as long as the bucket is down.
    if (performance.now() - askedAt > LONGEST_WAIT_SECONDS * 1000) {
      throw new Error(`The bucket was busy for over ${LONGEST_WAIT_SECONDS} seconds`);
    }
    return call();
  }, CALLS_AT_ONCE);
  const enqueue = <Result>(call: () => Promise<Result>) =>
    queue.push({ askedAt: performance.now(), call }) as Promise<Result>;

  return {
    put: (key, content) => enqueue(() => store.put(key, content)),
    get: (key) => enqueue(() => store.get(key)),
    delete: (key) => enqueue(() => store.delete(key)),
    list: (prefix) => enqueue(() => store.list(prefix)),
  };
}
