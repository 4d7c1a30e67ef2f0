import type { RemoteRoute } from './load-page';

type Match = { readonly route: { readonly id?: string; readonly handle?: unknown } };

/** The router's id for the page that matched, and its remote's route unless it is the 404 page. */
export function matchedRoute(matches: readonly Match[] | null): {
  readonly id: string;
  readonly route?: RemoteRoute;
} {
  const { id = '', handle } = matches?.at(-1)?.route ?? {};
  return { id, route: handle as RemoteRoute | undefined };
}
