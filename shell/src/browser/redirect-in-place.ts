import { splitLocale } from '@afiya/contracts/i18n/locale';
import { replace } from 'react-router';
import { SIGN_IN_PATH } from '../composition/route-access';

const place = (): number => (history.state as { idx?: number } | null)?.idx ?? 0;

export interface Redirects {
  /** Call it after each navigation. */
  settled(): void;
  /** What the router should do about a loader's redirect from the page at `from`. */
  follow(redirect: Response, from: string): Promise<Response>;
}

/**
 * The router adds a history entry for a redirect even when Back led to it, which traps the shopper.
 * Here the redirect replaces that entry. If it leads to signing in, or to the page just left, Back
 * continues past it.
 */
export function redirectsInPlace(): Redirects {
  let shown = { place: place(), path: location.pathname };
  return {
    settled: () => void (shown = { place: place(), path: location.pathname }),
    async follow(redirect, from) {
      // Only Back, Forward and a revalidation load the address that the browser already shows.
      if (from !== location.href.split('#')[0]) return redirect;
      const to = redirect.headers.get('location') ?? '/';
      const isDeadEnd = [SIGN_IN_PATH, splitLocale(shown.path)[1]].includes(
        new URL(to, from).pathname,
      );
      // It never settles: the navigation that follows takes over.
      if (isDeadEnd && place() > 0 && place() < shown.place)
        await new Promise(() => history.back());
      return replace(to);
    },
  };
}
