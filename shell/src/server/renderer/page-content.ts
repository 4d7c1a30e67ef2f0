import type { Platform, PlatformParts, State } from '@afiya/platform/host';
import type { Outcome } from '../../composition/load-outcome';
import { matchedRoute } from '../../composition/matched-route';
import { snapshotForTab } from '../../composition/release-snapshot';
import type { LoadedRelease } from './loaded-releases';
import type { PageContent } from './messages';
import { createPageSerialiser } from './page-serialiser';
import { renderPage, type PageToRender } from './render-page';

interface LoadedPage extends Omit<PageToRender, 'platformWith'> {
  platformWith(state: State, fillsOf: PlatformParts['fillsOf']): Platform;
}

/** A loaded page's markup, with the data that the browser needs to hydrate it. */
export function pageContent(
  releases: readonly LoadedRelease[],
  loadedState: State,
  loaded: LoadedPage,
): PageContent & { status: number } {
  const { context } = loaded;
  const serialiser = createPageSerialiser(loaded);
  const state = serialiser.checkState(loadedState, releases);
  serialiser.checkLoaderData(context);
  const { markup, failedFills, ...rendered } = renderPage({
    ...loaded,
    platformWith: (fillsOf) => loaded.platformWith(state, fillsOf),
  });

  const loaderData = context.loaderData as Record<string, Outcome>;
  const { id, route } = matchedRoute(context.matches);
  const problem = loaderData[id]?.problem;
  const page = route && !problem ? { remote: route.remote, module: route.module } : undefined;
  const fills = rendered.fills.map(({ remote, module }) => ({ remote, module }));
  const snapshot = snapshotForTab(loaded.snapshot, route);
  return {
    status: problem?.status ?? 200,
    markup,
    dataJson: serialiser.toJson({ snapshot, state, loaderData, page, fills, failedFills }),
    used: page ? [page, ...fills] : fills,
    route: route && { remote: route.remote, path: route.path },
  };
}
