import type { Transport } from '@afiya/platform/host';
import type { BaseLogger } from 'pino';
import type { Visit } from '../../composition/load-page';
import { toastsSlice } from '../../toasts/toaster';
import type { ApiConnection } from '../api-connection';
import { carriedToasts } from '../pages/flash-toasts';
import type { LoadedRelease } from './loaded-releases';
import type { PageResult, RenderTask } from './messages';
import { pageContent } from './page-content';
import { pageFaults } from './page-faults';
import { createRoutings } from './release-routing';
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
    const transport = page.isApiSilent ? silentApi : api.transport(page.caller, page.token);
    const shared = { cookies: page.cookies, transport, report: faults.report };
    const platform = serverPlatform({ ...shared, state: page.state, fillsOf: () => [] });
    const { isSessionUnknown } = page;
    const visit: Visit = { platform, modules, deadline: LOADER_DEADLINE_MS, isSessionUnknown };

    const [context] = await Promise.all([
      routing.handler.query(new Request(url), { requestContext: visit }),
      preload(releases, visit, url),
    ]);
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
    return { ...outcome, faults: faults.all, leftOut: [...modules.leftOut] };
  };
}
