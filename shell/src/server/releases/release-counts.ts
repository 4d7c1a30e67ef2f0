import { INTERNAL_PATHS, type ReleaseCount } from '@afiya/contracts/releases/registry';
import type { Transport } from '@afiya/platform/host';

const INTERVAL_MS = 1000;

type Measure = 'views' | 'server_errors' | 'browser_errors';

export interface Counts {
  add(remote: string, release: string, measure: Measure): void;
  /** Sends what is left, and stops. */
  close(): Promise<void>;
}

/** Tallies page views and errors by release, and hands them to the API, which judges canaries. */
export function createCounts(transport: Transport): Counts {
  let tallies = new Map<string, ReleaseCount>();

  const add: Counts['add'] = (remote, release, measure) => {
    const empty = { remote, release, views: 0, server_errors: 0, browser_errors: 0 };
    const tally = tallies.get(release) ?? empty;
    tally[measure] += 1;
    tallies.set(release, tally);
  };

  async function send(): Promise<void> {
    const counts = [...tallies.values()];
    if (counts.length === 0) return;
    tallies = new Map();
    // Counts that the API misses are dropped: errors during its outage say nothing of a release.
    await transport({ method: 'POST', path: INTERNAL_PATHS.counts, body: { counts } }).catch(
      () => undefined,
    );
  }

  const timer = setInterval(send, INTERVAL_MS);
  return {
    add,
    async close() {
      clearInterval(timer);
      await send();
    },
  };
}
