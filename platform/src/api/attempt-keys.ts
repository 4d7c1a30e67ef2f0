/** After this long, the same input counts as a new request and not as a retry. */
const RETRY_MS = 60 * 60_000;

type StoredKey = [key: string, madeAt: number];

/** The idempotency keys of writes that have had no answer, by the name of the attempt. */
export interface AttemptKeys {
  find(name: string): string | undefined;
  /** The key of the try before, or a new one. */
  use(name: string): string;
  drop(name: string): void;
}

export function createAttemptKeys(): AttemptKeys {
  // Where the browser refuses storage, a key still lasts as long as the page.
  const inMemory = new Map<string, StoredKey | undefined>();

  function read(name: string): StoredKey | undefined {
    try {
      const stored = sessionStorage.getItem(`attempt:${name}`);
      return stored ? (JSON.parse(stored) as StoredKey) : inMemory.get(name);
    } catch {
      return inMemory.get(name);
    }
  }

  function write(name: string, entry?: StoredKey): void {
    try {
      if (entry) sessionStorage.setItem(`attempt:${name}`, JSON.stringify(entry));
      else sessionStorage.removeItem(`attempt:${name}`);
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
      if (entry && Date.now() - entry[1] < RETRY_MS) return entry[0];
      const key = crypto.getRandomValues(new Uint32Array(6)).join('-');
      write(name, [key, Date.now()]);
      return key;
    },
  };
}
