import type { Release } from '@afiya/contracts/releases/registry';
import { withTimeout } from '../../composition/with-timeout';
import { evaluateContainer, type ExposedModules } from './evaluate-container';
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
  get(ids: readonly string[]): Promise<LoadedRelease[]>;
}

export function createLoadedReleases(tracker: Tracker): LoadedReleases {
  const loaded = new Map<string, LoadedRelease | Promise<LoadedRelease>>();
  return {
    async load(task, { release, code }) {
      const { description, release: id } = release;
      const bare = { remote: description.remote, release };
      if (code === undefined) return void loaded.set(id, bare);
      const culprit = { remote: description.remote, release: id, module: '' };
      const loading = withTimeout(
        LOAD_DEADLINE_MS,
        tracker.follow({ task, culprit }, () => evaluateContainer(code, release)),
      );
      loaded.set(
        id,
        loading.then(
          (modules) => ({ ...bare, modules }),
          () => bare,
        ),
      );
      await loading;
    },
    unload: (id) => void loaded.delete(id),
    get: (ids) => Promise.all(ids.flatMap((id) => loaded.get(id) ?? [])),
  };
}
