import { LRUCache } from 'lru-cache';

const MAX_WAITING = 1000;
const MAX_KEY_CHARACTERS = 500_000;

/**
 * The first render of each page, which may leave the answer in the cache for those who come meanwhile.
 * Only the first is waited for, so a page that cannot be kept is not served in single file.
 */
export interface FirstRenders {
  /** Notes a render that has begun, if it is the first with this key, and returns it. */
  note<T>(key: string, render: Promise<T>): Promise<T>;
  /** Resolves when that render has ended, or at once if there is none or too many wait. */
  ended(key: string): Promise<void>;
}

export function createFirstRenders(maxWaiting = MAX_WAITING): FirstRenders {
  const firsts = new LRUCache<string, Promise<void>>({
    maxSize: MAX_KEY_CHARACTERS,
    sizeCalculation: (_, key) => key.length + 100,
  });
  const forget = (): void => undefined;
  let waiting = 0;

  return {
    note(key, render) {
      if (!firsts.has(key)) firsts.set(key, render.then(forget, forget));
      return render;
    },
    async ended(key) {
      if (waiting >= maxWaiting) return;
      waiting += 1;
      await firsts.get(key);
      waiting -= 1;
    },
  };
}
