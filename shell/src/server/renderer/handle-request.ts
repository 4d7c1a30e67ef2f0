import type { Transport } from '@afiya/platform/host';
import type { BaseLogger } from 'pino';
import type { StaticHandlerContext } from 'react-router';
import type { Outcome } from '../../composition/load-outcome';
import type { Visit } from '../../composition/load-page';
import { matchedRoute } from '../../composition/matched-route';
import { toastsSlice } from '../../toasts/toaster';
import type { ApiConnection } from '../api-connection';
import { carriedToasts } from '../pages/flash-toasts';
import type { LoadedRelease } from './loaded-releases';
import type { PageResult, RenderTask, StopReport } from './messages';
import { pageContent } from './page-content';
import { pageFaults } from './page-faults';
import { createRoutings } from './release-routing';
import { requestCalls } from './request-calls';
import { requestModules } from './request-modules';
import { createPreloading } from './run-preloads';
import { serverPlatform } from './server-platform';
import type { Tracker } from './tracker';

const LOADER_DEADLINE_MS = 10_000;

const silentApi: Transport = () => Promise.reject(new Error('The API is not answering'));

interface Services {
  readonly api: ApiConnection;
  readonly log: BaseLogger;
  readonly tracker: Tracker;
}

function loaderHang(
  context: StaticHandlerContext | Response,
  releases: readonly LoadedRelease[],
): StopReport | undefined {
  if (context instanceof Response) return undefined;
  const { id, route } = matchedRoute(context.matches);
  const owner = releases.find(({ remote }) => remote === route?.remote);
  const { problem } = context.loaderData[id] as Outcome;
  if (!owner || !route?.loader || problem?.status !== 500) return undefined;
  const culprit = { remote: owner.remote, release: owner.release.release, module: route.loader };
  return { culprit, cause: `gave no answer within ${LOADER_DEADLINE_MS} ms` };
}

/** Runs a page's loader and the preloads, and renders it unless the loader redirects. */
export function createRequestHandler({
  api,
  log,
  tracker,
}: Services): (task: number, what: RenderTask, releases: LoadedRelease[]) => Promise<PageResult> {
  const routingOf = createRoutings();
  const preload = createPreloading();
  let cacheGeneration = 0;

  return async (task, { page, barred }, releases) => {
    if (page.cacheGeneration > cacheGeneration) api.cache.clear();
    cacheGeneration = Math.max(cacheGeneration, page.cacheGeneration);

    const url = new URL(page.url);
    const routing = routingOf(releases);
    const modules = requestModules(releases, { task, barred }, tracker);
    const faults = pageFaults(releases, log, page.caller.id);
    const { transport, wasSlow } = requestCalls(
      page.isApiSilent ? silentApi : api.transport(page.caller, page.token),
      tracker,
    );
    const shared = { cookies: page.cookies, transport, report: faults.report };
    const platform = serverPlatform({ ...shared, state: page.state, fillsOf: () => [] });
    const { isSessionUnknown } = page;
    const visit: Visit = { platform, modules, deadline: LOADER_DEADLINE_MS, isSessionUnknown };

    const startedAt = performance.now();
    const [context] = await Promise.all([
      routing.handler.query(new Request(url), { requestContext: visit }),
      preload(releases, visit, url),
    ]);
    // Timers can fire a little early.
    const isLate = performance.now() - startedAt > LOADER_DEADLINE_MS - 50;
    const hang = isLate && !wasSlow() ? loaderHang(context, releases) : undefined;
    const outcome =
      context instanceof Response
        ? {
            status: context.status,
            location: context.headers.get('location') ?? '/',
            toasts: carriedToasts(platform.hostFor('shell').store.read(toastsSlice)),
          }
        : pageContent(releases, platform.state.getState(), {
            ...routing,
            context,
            modules,
            report: faults.report,
            platformWith: (state, fillsOf) => serverPlatform({ ...shared, state, fillsOf }),
          });
    return { ...outcome, hang, faults: faults.all, leftOut: [...modules.leftOut] };
  };
}
