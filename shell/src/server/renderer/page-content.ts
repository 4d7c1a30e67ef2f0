import type { Locale } from '@afiya/contracts/i18n/locale';
import type { State } from '@afiya/platform/host';
import { randomBytes } from 'node:crypto';
import type { Outcome } from '../../composition/load-outcome';
import { matchedRoute } from '../../composition/matched-route';
import { snapshotForTab } from '../../composition/release-snapshot';
import { BROWSER_MESSAGES } from '../languages';
import type { Rendering, SharedPart } from './messages';
import type { PageSerialiser } from './page-serialiser';
import { renderPage, type PageToRender } from './render-page';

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
  const snapshot = snapshotForTab(loaded.snapshot, route);
  const language = locale !== 'en' && { locale, messages: BROWSER_MESSAGES[locale] };
  const data = { snapshot, ...language, state: sharedState, loaderData, page, fills, failedFills };
  return {
    rendering: {
      id: randomBytes(9).toString('base64url'),
      status: problem?.status ?? 200,
      used: page ? [page, ...fills] : fills,
      route: route && { remote: route.remote, path: route.path },
      isReusable: !problem && failedFills.length === 0,
    },
    shared: { markup, dataStart: serialiser.dataStart(data) },
  };
}
