import { localePath, LOCALES, type Locale } from '@afiya/contracts/i18n/locale';
import { messagesFile, WEB_ENTRY } from '@afiya/contracts/releases/layout';
import { LRUCache } from 'lru-cache';
import { createStaticHandler, type RouteObject, type StaticHandler } from 'react-router';
import type { Snapshot } from '../../composition/release-snapshot';
import { routesFor } from '../../composition/routes';
import { hasLocale } from '../languages';
import { scriptOf } from '../pages/release-scripts';
import type { LoadedRelease } from './loaded-releases';

/** The sets of releases in use at once: the live one, and its canaries' and previews' mixtures. */
const MAX_CACHED = 16;

/** What follows from a set of releases' descriptions. It holds none of their code. */
export interface Routing {
  readonly snapshot: Snapshot;
  /** For a path without its language's prefix. */
  handlerFor(pathname: string): StaticHandler;
}

export interface Routings {
  of(parts: readonly LoadedRelease[], locale: Locale): Routing;
  /** For when a release is unloaded: each routing that names it weighs about 400 kB. */
  clear(): void;
}

const folderOf = (path: string): string => path.split('/')[1]?.toLowerCase() ?? '';
const isLiteral = (folder: string): boolean => /^[a-z\d-]*$/.test(folder);

/** Leaves out the pages that no path in this folder can match. */
function within(folder: string, routes: readonly RouteObject[]): RouteObject[] {
  return routes
    .filter(
      ({ path }) =>
        !path?.startsWith('/') || !isLiteral(folderOf(path)) || folderOf(path) === folder,
    )
    .map((route) =>
      route.children ? { ...route, children: within(folder, route.children) } : route,
    );
}

/** The router tries its routes one by one, so each folder has a handler that knows only its own. */
function handlersOf(snapshot: Snapshot, locale: Locale): Routing['handlerFor'] {
  const routes = routesFor(snapshot);
  const folders = new Set(
    snapshot.flatMap(({ routes }) => routes.map(({ path }) => folderOf(path))).filter(isLiteral),
  );
  const handlers = new Map<string | undefined, StaticHandler>();
  return (pathname) => {
    const folder = folders.has(folderOf(pathname)) ? folderOf(pathname) : undefined;
    const handler =
      handlers.get(folder) ??
      createStaticHandler(folder === undefined ? routes : within(folder, routes), {
        basename: localePath(locale, '/'),
      });
    handlers.set(folder, handler);
    return handler;
  };
}

export function createRoutings(): Routings {
  const cache = new LRUCache<string, Routing>({ max: MAX_CACHED * LOCALES.length });

  function of(parts: readonly LoadedRelease[], locale: Locale): Routing {
    const key = [locale, parts.map(({ release }) => release.release)].join();
    let routing = cache.get(key);
    if (!routing) {
      const snapshot = parts.map((part) => {
        const { release, description } = part.release;
        const { remote, routes, fills } = description;
        const entry = scriptOf(part.release, WEB_ENTRY);
        const messages = hasLocale(part.release, locale)
          ? scriptOf(part.release, messagesFile(locale, WEB_ENTRY))
          : undefined;
        const needsRuntime = !(description.standalone || description.stock) || undefined;
        return { remote, release, routes, fills, entry, messages, needsRuntime };
      });
      routing = { snapshot, handlerFor: handlersOf(snapshot, locale) };
      cache.set(key, routing);
    }
    return routing;
  }

  return { of, clear: () => cache.clear() };
}
