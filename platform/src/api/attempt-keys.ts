/** After this long, the same input counts as a new request and not as a retry. */
const RETRY_MS = 60 * 60_000;

const PREFIX = 'attempt:';

type StoredKey = [key: string, madeAt: number];

/** The idempotency keys of writes that have had no answer, by the name of the attempt. */
export interface AttemptKeys {
  find(name: string): string | undefined;
  /** The key of the try before, or a new one. */
  use(name: string): string;
  drop(name: string): void;
}

/** A key whose write was refused is never dropped, so old ones are cleared at each write. */
function clearOldKeys(isOld: (name: string) => boolean): void {
  for (const item of Object.keys(localStorage)) {
    if (item.startsWith(PREFIX) && isOld(item.slice(PREFIX.length))) localStorage.removeItem(item);
  }
}

/** Keys are the browser's and not the tab's, so that a tab which was closed can be made up for. */
export function createAttemptKeys(): AttemptKeys {
  // Where the browser refuses storage, a key still lasts as long as the page.
  const inMemory = new Map<string, StoredKey | undefined>();

  function read(name: string): StoredKey | undefined {
    try {
      const stored = localStorage.getItem(PREFIX + name);
      return stored ? (JSON.parse(stored) as StoredKey) : inMemory.get(name);
    } catch {
      return inMemory.get(name);
    }
  }

  const isOld = (name: string) => Date.now() - (read(name)?.[1] ?? 0) >= RETRY_MS;

  function write(name: string, entry?: StoredKey): void {
    try {
      clearOldKeys(isOld);
      if (entry) localStorage.setItem(PREFIX + name, JSON.stringify(entry));
      else localStorage.removeItem(PREFIX + name);
      inMemory.delete(name);
    } catch {
      inMemory.set(name, entry);
    }
  }

  return {
    find: (name) => read(name)?.[0],
    drop: (name) => write(name),
    use(name) {
      const entry = read(name);
      if (entry && !isOld(name)) return entry[0];
      const key = crypto.getRandomValues(new Uint32Array(6)).join('-');
      write(name, [key, Date.now()]);
      return key;
    },
  };
}
