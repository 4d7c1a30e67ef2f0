import type { Layout } from '@afiya/contracts/releases/manifest';
import type { ReloadArgs } from '@afiya/platform';
import type { ReactNode } from 'react';
import { Outlet, type LoaderFunctionArgs, type RouteObject } from 'react-router';
import { CheckoutLayout } from '../layouts/checkout-layout';
import { DefaultLayout } from '../layouts/default-layout';
import { Frame } from '../layouts/frame';
import { servedLinks } from '../layouts/served-links';
import { CrashScreen } from '../screens/crash-screen';
import { UnknownPage } from '../screens/unknown-page';
import type { Outcome } from './load-outcome';
import { loadPage, type RemoteRoute, type Visit } from './load-page';
import { plainUrl } from './plain-url';
import type { Snapshot } from './release-snapshot';
import { RemotePage } from './remote-page';

/**
 * The router's tree, made from the releases' JSON without running their code. There is no `lazy`,
 * since a static handler would remember one failure for ever. `tab` is the browser's one visit; the
 * server passes each request's as the router's request context.
 */
export function routesFor(snapshot: Snapshot, tab?: Visit): RouteObject[] {
  const routes = snapshot.flatMap(({ remote, routes }) =>
    routes.map((route): RemoteRoute => ({ ...route, remote })),
  );

  const served = servedLinks(routes.map(({ path }) => path));
  const layouts: Record<Layout, ReactNode> = {
    default: <DefaultLayout served={served} />,
    checkout: <CheckoutLayout served={served} />,
    none: <Outlet />,
  };

  const pageRoute = (route: RemoteRoute): RouteObject => ({
    id: `${route.remote}:${route.id}`,
    path: route.path,
    handle: route,
    element: <RemotePage route={route} />,
    errorElement: <CrashScreen owner={route.remote} />,
    loader: (args: LoaderFunctionArgs) => loadPage(route, tab ?? (args.context as Visit), args),
    shouldRevalidate({ currentUrl, nextUrl, defaultShouldRevalidate }) {
      const page = tab?.modules.peek(route) as { shouldReload?(args: ReloadArgs): boolean };
      const moved = currentUrl.href !== nextUrl.href;
      const locale = tab?.platform.language.locale ?? 'en';
      const urls = { currentUrl: plainUrl(currentUrl, locale), nextUrl: plainUrl(nextUrl, locale) };
      return (moved ? page?.shouldReload?.(urls) : null) ?? defaultShouldRevalidate;
    },
  });

  const unknownRoute: RouteObject = {
    id: 'unknown',
    path: '*',
    element: <UnknownPage />,
    shouldRevalidate: ({ currentUrl, nextUrl }) => currentUrl.pathname !== nextUrl.pathname,
    async loader({ request }): Promise<Outcome> {
      // The page may be newer than this tab's releases, and only the server can tell.
      await tab?.loadFullPage?.(request.url);
      return { problem: { status: 404 } };
    },
  };

  return [
    {
      id: 'frame',
      element: <Frame />,
      errorElement: <CrashScreen owner="shell" />,
      children: Object.entries(layouts).map(([layout, element]) => ({
        id: layout,
        element,
        children: [
          ...routes.filter((route) => route.layout === layout).map(pageRoute),
          ...(layout === 'default' ? [unknownRoute] : []),
        ],
      })),
    },
  ];
}
