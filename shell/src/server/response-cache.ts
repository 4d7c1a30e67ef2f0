import type { Transport } from '@afiya/platform/host';
import { LRUCache } from 'lru-cache';

type Answer = Awaited<ReturnType<Transport>>;

const MAX_ENTRIES = 200;

/**
 * The few responses that nearly every page needs, such as the settings and the menu, cached for as
 * long as the API's `s-maxage` allows. No price or stock is among them.
 */
export interface ResponseCache {
  get(path: string): Answer | undefined;
  /** Call this before sending a request. Call the function that it returns with the response. */
  prepare(path: string): (answer: Answer, cacheControl: unknown) => void;
  /** Also drops responses still in flight, which may have been read before the change. */
  clear(): void;
  /** How many times it has been cleared. */
  readonly generation: number;
}

export function createResponseCache(clock: { now(): number } = performance): ResponseCache {
  const entries = new LRUCache<string, Answer>({ max: MAX_ENTRIES, perf: clock, ttlResolution: 0 });
  let generation = 0;
  return {
    get generation() {
      return generation;
    },
    get: (path) => entries.get(path),
    prepare(path) {
      const [sentIn, start] = [generation, clock.now()];
      return (answer, cacheControl) => {
        const seconds = Number(/\bs-maxage=(\d+)/.exec(String(cacheControl))?.[1]);
        if (seconds && answer.status === 200 && sentIn === generation)
          entries.set(path, answer, { start, ttl: seconds * 1000 });
      };
    },
    clear() {
      generation += 1;
      entries.clear();
    },
  };
}
