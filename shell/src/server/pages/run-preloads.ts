import type { PreloadArgs } from '@afiya/platform';
import type { Platform } from '@afiya/platform/host';
import { withTimeout } from '../../composition/with-timeout';
import type { Part } from '../releases/composer';

const DEADLINE_MS = 1500;

type Preloader = { preload(args: PreloadArgs): Promise<void> | void };

/**
 * Runs each remote's `preload`. After one misses its deadline, pages stop waiting for it until it
 * is fast again.
 */
export function createPreloading(): (
  parts: readonly Part[],
  platform: Platform,
  url: URL,
) => Promise<unknown> {
  const tardy = new WeakSet<Preloader>();

  async function run(part: Part, platform: Platform, url: URL): Promise<void> {
    const preloader = part.modules?.get(part.release.description.preload ?? '') as
      Preloader | undefined;
    if (!preloader) return;
    const host = platform.hostFor(part.remote);
    const work = (async () => preloader.preload({ host, url }))().catch(host.report);
    const onTime = withTimeout(DEADLINE_MS, work).then(
      () => void tardy.delete(preloader),
      (error: unknown) => {
        tardy.add(preloader);
        host.report(error);
      },
    );
    if (!tardy.has(preloader)) await onTime;
  }

  return (parts, platform, url) => Promise.all(parts.map((part) => run(part, platform, url)));
}
