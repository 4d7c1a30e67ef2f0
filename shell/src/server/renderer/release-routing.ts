import { WEB_ENTRY } from '@afiya/contracts/releases/layout';
import { LRUCache } from 'lru-cache';
import { createStaticHandler, type StaticHandler } from 'react-router';
import { routesFor } from '../../composition/routes';
import type { Snapshot } from '../../composition/release-snapshot';
import { scriptOf } from '../pages/release-scripts';
import type { LoadedRelease } from './loaded-releases';

/** The sets of releases in use at once: the live one, and its canaries' and previews' mixtures. */
const MAX_CACHED = 16;

/** What follows from a set of releases' descriptions. It holds none of their code. */
export interface Routing {
  readonly snapshot: Snapshot;
  readonly handler: StaticHandler;
}

export function createRoutings(): (parts: readonly LoadedRelease[]) => Routing {
  const cache = new LRUCache<string, Routing>({ max: MAX_CACHED });
  return (parts) => {
    const key = parts.map(({ release }) => release.release).join();
    let routing = cache.get(key);
    if (!routing) {
      const snapshot = parts.map((part) => {
        const { release, description } = part.release;
        const { remote, routes, fills } = description;
        return { remote, release, routes, fills, entry: scriptOf(part.release, WEB_ENTRY) };
      });
      routing = { snapshot, handler: createStaticHandler(routesFor(snapshot)) };
      cache.set(key, routing);
    }
    return routing;
  };
}
