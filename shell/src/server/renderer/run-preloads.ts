import type { PreloadArgs } from '@afiya/platform';
import { withTimeout } from '../../composition/with-timeout';
import type { LoadedRelease } from './loaded-releases';
import type { RequestScope } from './request-scope';
import type { Trace } from './reuse/trace';

const DEADLINE_MS = 1500;

type Preloader = { preload(args: PreloadArgs): Promise<void> | void };

export interface Preloaded {
  readonly traces: readonly Trace[];
  /** Whether every preload had ended when the page stopped waiting. */
  readonly isComplete: boolean;
}

/**
 * Runs each remote's `preload`. After one misses its deadline, pages stop waiting for it until it
 * is fast again.
 */
export function createPreloading(): (scope: RequestScope) => Promise<Preloaded> {
  const tardy = new WeakSet<LoadedRelease>();

  return async ({ releases, modules, platform, url, newTrace }) => {
    const traces: Trace[] = [];
    let ended = 0;

    async function run(owner: LoadedRelease): Promise<void> {
      const { remote, preload: module = '' } = owner.release.description;
      const preloader = modules.peek({ remote, module }) as Preloader | undefined;
      if (!preloader) return;
      const trace = newTrace();
      traces.push(trace);
      const host = trace.watch(platform).hostFor(remote);
      const work = (async () => preloader.preload({ host, url }))().catch(host.report);
      const onTime = withTimeout(DEADLINE_MS, work).then(
        () => {
          tardy.delete(owner);
          ended += 1;
        },
        (error: unknown) => {
          tardy.add(owner);
          host.report(error);
        },
      );
      if (!tardy.has(owner)) await onTime;
    }

    await Promise.all(releases.map(run));
    return { traces, isComplete: ended === traces.length };
  };
}
