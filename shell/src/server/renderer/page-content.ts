import type { Locale } from '@afiya/contracts/i18n/locale';
import type { State } from '@afiya/platform/host';
import { randomUUID } from 'node:crypto';
import type { Outcome } from '../../composition/load-outcome';
import { matchedRoute } from '../../composition/matched-route';
import { isStaffScreen, snapshotForTab, type Snapshot } from '../../composition/release-snapshot';
import { BROWSER_MESSAGES } from '../languages';
import type { Rendering, SharedPart } from './messages';
import type { PageSerialiser } from './page-serialiser';
import { renderPage, type PageToRender } from './render-page';

const tabSnapshots = new WeakMap<Snapshot, Record<string, Snapshot>>();

/** The same object each time, so that it is serialised once. */
const tabSnapshotOf: typeof snapshotForTab = (snapshot, route) => {
  const known = tabSnapshots.get(snapshot) ?? {};
  tabSnapshots.set(snapshot, known);
  return (known[`${route?.remote} ${route && isStaffScreen(route)}`] ??= snapshotForTab(
    snapshot,
    route,
  ));
};

/** Renders a loaded page, with the data that any browser needs to hydrate it. */
export function pageContent(
  loaded: PageToRender,
  sharedState: State,
  serialiser: PageSerialiser,
  locale: Locale,
): { rendering: Rendering; shared: SharedPart } {
  const { context } = loaded;
  const { markup, failedFills, ...rendered } = renderPage(loaded);

  const loaderData = context.loaderData as Record<string, Outcome>;
  const { id, route } = matchedRoute(context.matches);
  const problem = loaderData[id]?.problem;
  const page = route && !problem ? { remote: route.remote, module: route.module } : undefined;
  const fills = rendered.fills.map(({ remote, module }) => ({ remote, module }));
  const snapshot = tabSnapshotOf(loaded.snapshot, route);
  const language = locale !== 'en' && { locale, messages: BROWSER_MESSAGES[locale] };
  const data = { snapshot, ...language, state: sharedState, loaderData, page, fills, failedFills };
  return {
    rendering: {
      id: randomUUID(),
      status: problem?.status ?? 200,
      used: page ? [page, ...fills] : fills,
      route: route && { remote: route.remote, path: route.path },
      isReusable: !problem && failedFills.length === 0,
    },
    shared: { markup, dataStart: serialiser.dataStart(data) },
  };
}
