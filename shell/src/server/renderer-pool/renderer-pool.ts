import { LRUCache } from 'lru-cache';
import { withTimeout } from '../../composition/with-timeout';
import type { Part } from '../releases/composer';
import type {
  ActionCall,
  ActionReport,
  PageRequest,
  PageResult,
  ReleaseModule,
  StopReport,
} from '../renderer/messages';
import { createRendererPair } from './renderer-pair';
import type { ReleaseCode, Renderer, RendererStopped } from './renderer-process';
import { retryIfStopped } from './retry-if-stopped';

/** How long a module that has stopped a renderer is kept out of the main one. */
const SUSPECT_MS = 10 * 60_000;
/** How long an address that has stopped a renderer gets its fallback without another try. */
const KNOWN_BAD_MS = 10_000;
/** How long a page waits for the standby when only a fill is missing, and when it would be an error. */
const WAIT_FOR_FILL_MS = 500;
const WAIT_FOR_PAGE_MS = 5000;

export interface RendererPool {
  /** Runs a release's code, and rejects if that fails. */
  load(release: ReleaseCode, how: { isPreview: boolean }): Promise<void>;
  /** Rejects with `RendererStopped` only for a preview, or if renderers keep stopping. */
  render(page: PageRequest, parts: readonly Part[]): Promise<PageResult>;
  /** Runs a form's action at most once, so it rejects if its renderer is stopped meanwhile. */
  act(call: ActionCall, parts: readonly Part[]): Promise<ActionReport>;
  /** Has both renderers load `live` ahead of need, and drop whatever is not in it or in `held`. */
  keep(live: readonly ReleaseCode[], held: readonly string[]): void;
  close(): Promise<unknown>;
}

const idOf = ({ release }: ReleaseCode): string => release.release;
const keyOf = (release: string, module = ''): string => `${release} ${module}`;

/**
 * Shoppers' pages render in the main process. The standby takes its place if it is stopped, and until
 * then runs what might stop it: previews, and the modules that have done so before.
 */
export function createRendererPool(
  start: () => Renderer,
  onStop: (report: StopReport) => void,
): RendererPool {
  const suspects = new LRUCache<string, ReleaseModule>({ max: 100, ttl: SUSPECT_MS });
  const knownBad = new LRUCache<string, true>({ max: 1000, ttl: KNOWN_BAD_MS });
  const isUnsafeToLoad = (release: ReleaseCode): boolean => suspects.has(keyOf(idOf(release)));

  const pair = createRendererPair(start, (report) => {
    const { culprit } = report;
    if (culprit) suspects.set(keyOf(culprit.release, culprit.module), culprit);
    onStop(report);
  });

  function noteHang<Result extends { hang?: StopReport }>(result: Result): Result {
    if (result.hang) onStop(result.hang);
    return result;
  }

  function withoutSuspects(page: PageRequest, parts: readonly Part[]): Promise<PageResult> {
    const safe = parts.map((part) => (isUnsafeToLoad(part) ? { release: part.release } : part));
    return pair
      .main()
      .render(page, safe, [...suspects.values()])
      .then(noteHang);
  }

  return {
    close: pair.close,

    async load(release, { isPreview }) {
      const renderer = isPreview || isUnsafeToLoad(release) ? pair.standby : pair.main;
      await retryIfStopped(() => renderer().load(release));
      suspects.delete(keyOf(idOf(release)));
    },

    async render(page, parts) {
      const address = (): string => `${page.url} ${parts.map(idOf).join()}`;
      function noteFault({ isOwnFault }: RendererStopped): boolean {
        if (isOwnFault) knownBad.set(address(), true);
        return isOwnFault;
      }
      const inStandby = (): Promise<PageResult> =>
        retryIfStopped(() => pair.standby().render(page, parts).then(noteHang), noteFault);
      if (parts.some(({ isPreview }) => isPreview)) return inStandby();

      // The request that was at fault is tried again too, for the page around the culprit.
      const result = await retryIfStopped(
        () => withoutSuspects(page, parts),
        (error) => (noteFault(error), false),
      );
      if (result.leftOut.length === 0 || knownBad.has(address())) return result;
      const wait = result.status < 500 ? WAIT_FOR_FILL_MS : WAIT_FOR_PAGE_MS;
      return withTimeout(wait, inStandby()).catch(() => result);
    },

    async act(call, parts) {
      const isRisky =
        suspects.has(keyOf(call.culprit.release, call.culprit.module)) ||
        parts.some((part) => part.isPreview || isUnsafeToLoad(part));
      // Only its own release's code is needed. Of the others, the routes are enough.
      const needed = parts.map((part) =>
        part.remote === call.culprit.remote ? part : { release: part.release },
      );
      return noteHang(await (isRisky ? pair.standby() : pair.main()).act(call, needed));
    },

    keep(live, held) {
      // Until a release has loaded, the standby would only slow the shop's start.
      if (live.length === 0) return;
      const ids = new Set([...live.map(idOf), ...held]);
      for (const renderer of [pair.main(), pair.standby()]) {
        renderer.unloadAllBut(ids);
        for (const release of live) if (!isUnsafeToLoad(release)) void renderer.load(release);
      }
    },
  };
}
