import { WEB_ENTRY } from '@afiya/contracts/releases/layout';
import { LRUCache } from 'lru-cache';
import { createStaticHandler, type StaticHandler } from 'react-router';
import { RemoteUnavailable } from '../../composition/load-outcome';
import { routesFor } from '../../composition/routes';
import type { ModuleRef, Modules, Snapshot } from '../../composition/release-snapshot';
import type { Part } from '../releases/composer';
import type { Script } from './assets';

/** The sets of releases in use at once: the live one, and its canaries' and previews' mixtures. */
const MAX_CACHED = 16;

/** What follows from a set of releases' descriptions. It holds none of their code. */
export interface Routing {
  readonly snapshot: Snapshot;
  readonly handler: StaticHandler;
}

function scriptOf({ release: { base_url, description } }: Part, file: string): Script {
  return { url: base_url + file, integrity: description.files[file] || undefined };
}

export function createRoutings(): (parts: readonly Part[]) => Routing {
  const cache = new LRUCache<string, Routing>({ max: MAX_CACHED });
  return (parts) => {
    const key = parts.map(({ release }) => release.release).join();
    let routing = cache.get(key);
    if (!routing) {
      const snapshot = parts.map((part) => {
        const { release, description } = part.release;
        const { remote, routes, fills } = description;
        return { remote, release, routes, fills, entry: scriptOf(part, WEB_ENTRY) };
      });
      routing = { snapshot, handler: createStaticHandler(routesFor(snapshot)) };
      cache.set(key, routing);
    }
    return routing;
  };
}

export function modulesOf(parts: readonly Part[]): Modules {
  const peek: Modules['peek'] = ({ remote, module }) =>
    parts.find((part) => part.remote === remote)?.modules?.get(module);
  return {
    peek,
    load: async (ref) =>
      peek(ref) ?? Promise.reject(new RemoteUnavailable(`${ref.remote} is unavailable`)),
  };
}

/** Every file that these modules need, so that a browser can ask for them all in one round. */
export function scriptsFor(parts: readonly Part[], used: readonly ModuleRef[]): Script[] {
  return parts.flatMap((part) => {
    const files = used
      .filter(({ remote }) => remote === part.remote)
      .flatMap(({ module }) => [WEB_ENTRY, ...(part.release.description.modules[module] ?? [])]);
    return [...new Set(files)].map((file) => scriptOf(part, file));
  });
}
