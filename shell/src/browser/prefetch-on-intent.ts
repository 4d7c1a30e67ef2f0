import { localePath, splitLocale } from '@afiya/contracts/i18n/locale';
import { matchRoutes, type RouteObject } from 'react-router';
import type { RemoteRoute, Visit } from '../composition/load-page';
import { matchedRoute } from '../composition/matched-route';

/**
 * Fetches a page's code when a link to it is pointed at, touched or focused, but never its data. A
 * plain anchor to a page also gets the language's prefix then, which the router's links have
 * already.
 */
export function prefetchOnIntent(
  routes: RouteObject[],
  { platform, modules, fetchFills }: Visit,
): void {
  const { locale } = platform.language;
  const routeAt = (path: string) => matchedRoute(matchRoutes(routes, path)).route;
  const fetched = new Set<RemoteRoute>();
  let lastPath: string | undefined;

  function notice({ target }: Event): void {
    const link = target instanceof Element && target.closest('a');
    if (!link || link.origin !== location.origin || link.hreflang) return;
    if (locale !== 'en' && routeAt(link.pathname))
      link.pathname = localePath(locale, link.pathname);
    if (link.pathname === lastPath) return;
    lastPath = link.pathname;
    // After the next frame, which a touch is waiting for.
    requestAnimationFrame(() => setTimeout(prefetch, 0, link.pathname));
  }

  function prefetch(path: string): void {
    const route = routeAt(splitLocale(path)[1]);
    if (!route || fetched.has(route)) return;
    fetched.add(route);
    const { remote, module, loader = module, slots } = route;
    void Promise.allSettled([
      modules.load(route),
      modules.load({ remote, module: loader }),
      fetchFills?.(slots),
    ]);
  }

  for (const intent of ['pointermove', 'touchstart', 'focusin']) {
    document.addEventListener(intent, notice, { passive: true });
  }
}
