import { LRUCache } from 'lru-cache';

const MAX_WAITING = 1000;
const MAX_KEY_CHARACTERS = 500_000;

export type AfterFirstRender = <T>(key: string, work: () => Promise<T>) => Promise<T>;

/**
 * Holds a page's work back until the first for that key has ended, since that one may leave the answer
 * in the cache. Only the first is waited for, so a page that cannot be kept is not served in single file.
 */
export function createFirstRenders(maxWaiting = MAX_WAITING): AfterFirstRender {
  const firsts = new LRUCache<string, Promise<void>>({
    maxSize: MAX_KEY_CHARACTERS,
    sizeCalculation: (_, key) => key.length + 100,
  });
  const forget = (): void => undefined;
  let waiting = 0;

  return async (key, work) => {
    const first = firsts.get(key);
    if (!first) {
      const result = work();
      firsts.set(key, result.then(forget, forget));
      return result;
    }
    if (waiting < maxWaiting) {
      waiting += 1;
      await first;
      waiting -= 1;
    }
    return work();
  };
}
