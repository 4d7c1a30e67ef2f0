import type { PreloadArgs } from '@afiya/platform';
import type { Visit } from '../../composition/load-page';
import { withTimeout } from '../../composition/with-timeout';
import type { LoadedRelease } from './loaded-releases';

const DEADLINE_MS = 1500;

type Preloader = { preload(args: PreloadArgs): Promise<void> | void };

/**
 * Runs each remote's `preload`. After one misses its deadline, pages stop waiting for it until it
 * is fast again.
 */
export function createPreloading(): (
  releases: readonly LoadedRelease[],
  visit: Visit,
  url: URL,
) => Promise<unknown> {
  const tardy = new WeakSet<LoadedRelease>();

  async function run(owner: LoadedRelease, { platform, modules }: Visit, url: URL): Promise<void> {
    const { remote, preload: module = '' } = owner.release.description;
    const preloader = modules.peek({ remote, module }) as Preloader | undefined;
    if (!preloader) return;
    const host = platform.hostFor(remote);
    const work = (async () => preloader.preload({ host, url }))().catch(host.report);
    const onTime = withTimeout(DEADLINE_MS, work).then(
      () => void tardy.delete(owner),
      (error: unknown) => {
        tardy.add(owner);
        host.report(error);
      },
    );
    if (!tardy.has(owner)) await onTime;
  }

  return (releases, visit, url) => Promise.all(releases.map((owner) => run(owner, visit, url)));
}
