import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Release } from '@afiya/contracts/releases/registry';
import type { BaseLogger } from 'pino';
import { withTimeout } from '../../composition/with-timeout';
import { hasLocale } from '../languages';
import { compileContainer, type ExposedModules } from './evaluate-container';
import type { LoadTask } from './messages';
import type { Tracker } from './tracker';

/** A module may await something as it loads. Pages do not wait for that any longer than this. */
const LOAD_DEADLINE_MS = 8000;

export interface LoadedRelease {
  readonly remote: string;
  readonly release: Release;
  /** Absent when its code could not be fetched or run. */
  readonly modules?: ExposedModules;
}

export interface LoadedReleases {
  load(task: number, what: LoadTask): Promise<void>;
  unload(id: string): void;
  /** Waits for those that are still loading. A later `unload` does not take them away. */
  get(task: number, ids: readonly string[], locale?: Locale): Promise<LoadedRelease[]>;
}

/** A release's copy for a language, which is started when a page first needs it. */
type Copies = (task: number, locale: Locale) => Promise<LoadedRelease>;

export function createLoadedReleases(tracker: Tracker, log: BaseLogger): LoadedReleases {
  const loaded = new Map<string, Copies>();

  return {
    async load(task, { release, code }) {
      const { description, release: id } = release;
      const bare = { remote: description.remote, release };
      if (code === undefined) return void loaded.set(id, async () => bare);

      const culprit = { remote: description.remote, release: id, module: '' };
      const copies = new Map<Locale, Promise<ExposedModules>>();
      let evaluate: ReturnType<typeof compileContainer> | undefined;
      function copyFor(asker: number, locale: Locale): Promise<ExposedModules> {
        const known = copies.get(locale);
        if (known) return known;
        const work = async () => (evaluate ??= compileContainer(code ?? '', release))(locale);
        const copy = withTimeout(LOAD_DEADLINE_MS, tracker.follow({ task: asker, culprit }, work));
        copies.set(locale, copy);
        // The shell logs a failure of the first copy.
        if (locale !== 'en')
          copy.catch((err: unknown) =>
            log.error({ err, ...culprit, locale }, 'A release failed to load'),
          );
        return copy;
      }

      loaded.set(id, (asker, locale) =>
        copyFor(asker, hasLocale(release, locale) ? locale : 'en').then(
          (modules) => ({ ...bare, modules }),
          () => bare,
        ),
      );
      await copyFor(task, 'en');
    },
    unload: (id) => void loaded.delete(id),
    get: (task, ids, locale = 'en') =>
      Promise.all(ids.flatMap((id) => loaded.get(id)?.(task, locale) ?? [])),
  };
}
