import type { Release } from '@afiya/contracts/releases/registry';
import { withTimeout } from '../../composition/with-timeout';

/** How long after a release's first attempt begins that pages stop waiting for it. */
const MAX_WAIT_MS = 1500;
const ATTEMPT_DEADLINE_MS = 8000;
const FIRST_BACK_OFF_MS = 500;
const LONGEST_BACK_OFF_MS = 10_000;
/** A release that nothing has asked for in this long is let go. */
const IDLE_MS = 10_000;

export interface ReleaseCache {
  /** The release's server code, if it is known to load. If not, it starts an attempt when one is due. */
  peek(release: Release): string | undefined;
  /** The same, but waits a little for a first attempt. After that, no page waits. */
  awaitBriefly(release: Release): Promise<string | undefined>;
  /** Why the release's last attempt failed, unless it has loaded since. */
  failureOf(release: Release): string | undefined;
  /** The releases that it has not let go of. */
  readonly ids: readonly string[];
  /** Lets go of idle releases, and at once of those in `retired`. */
  sweep(retired?: (release: Release) => boolean): void;
}

interface Entry {
  readonly release: Release;
  code?: string;
  firstAttempt?: Promise<unknown>;
  failure?: string;
  failures: number;
  /** Infinite while an attempt runs. */
  retryAt: number;
  askedAt: number;
}

export function createReleaseCache(
  load: (release: Release) => Promise<string>,
  onFailure: (error: unknown, release: Release) => void,
): ReleaseCache {
  const entries = new Map<string, Entry>();

  async function attempt(entry: Entry): Promise<void> {
    entry.retryAt = Infinity;
    try {
      entry.code = await withTimeout(ATTEMPT_DEADLINE_MS, load(entry.release));
      entry.failure = undefined;
    } catch (error) {
      const backOff = Math.min(FIRST_BACK_OFF_MS * 2 ** entry.failures, LONGEST_BACK_OFF_MS);
      entry.failure = error instanceof Error ? error.message : 'It does not load';
      entry.failures += 1;
      entry.retryAt = performance.now() + backOff;
      onFailure(error, entry.release);
    }
  }

  function ask(release: Release): Entry {
    const entry = entries.get(release.release) ?? { release, failures: 0, retryAt: 0, askedAt: 0 };
    entries.set(release.release, entry);
    entry.askedAt = performance.now();
    if (!entry.code && entry.askedAt >= entry.retryAt) {
      const running = attempt(entry);
      entry.firstAttempt ??= withTimeout(MAX_WAIT_MS, running).catch(() => undefined);
    }
    return entry;
  }

  return {
    get ids() {
      return [...entries.keys()];
    },
    peek: (release) => ask(release).code,
    async awaitBriefly(release) {
      const entry = ask(release);
      if (!entry.code) await entry.firstAttempt;
      return entry.code;
    },
    failureOf: (release) => entries.get(release.release)?.failure,
    sweep(retired) {
      for (const [id, { release, askedAt }] of entries) {
        if (performance.now() - askedAt > IDLE_MS || retired?.(release)) entries.delete(id);
      }
    },
  };
}
