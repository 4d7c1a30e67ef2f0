import type { Platform, PlatformParts, State } from '@afiya/platform/host';
import type { BaseLogger } from 'pino';
import { plainUrl } from '../../composition/plain-url';
import type { ApiConnection, ApiTransport } from '../api-connection';
import { createResponseCache } from '../response-cache';
import type { LoadedRelease } from './loaded-releases';
import type { PageRequest, RenderTask } from './messages';
import { pageFaults, type PageFaults } from './page-faults';
import { createPageSerialiser, type PageSerialiser } from './page-serialiser';
import type { Routing, Routings } from './release-routing';
import { requestCalls } from './request-calls';
import { requestModules, type RequestModules } from './request-modules';
import { createTrace, type Trace } from './reuse/trace';
import { serverPlatform } from './server-platform';
import type { Tracker } from './tracker';

const silentApi: ApiTransport = () => Promise.reject(new Error('The API is not answering'));

export interface Services {
  readonly api: Pick<ApiConnection, 'transport'>;
  readonly log: BaseLogger;
  readonly tracker: Tracker;
}

/** All that one request's loader, preloads and render work with. */
export interface RequestScope {
  readonly page: PageRequest;
  /** Without its language's prefix. */
  readonly url: URL;
  readonly releases: readonly LoadedRelease[];
  readonly routing: Routing;
  readonly modules: RequestModules;
  readonly faults: PageFaults;
  readonly serialiser: PageSerialiser;
  /** The one that loaders and preloads share. */
  readonly platform: Platform;
  /** A store renders its initial state on the server, so a render gets one made after loading. */
  platformWith(state: State, fillsOf: PlatformParts['fillsOf']): Platform;
  newTrace(): Trace;
  /** Whether a call has been slow enough to explain a loader that ran out of time. */
  wasSlow(): boolean;
}

export type OpenScope = (
  task: number,
  what: Pick<RenderTask, 'page' | 'barred'>,
  releases: readonly LoadedRelease[],
) => RequestScope;

export function createScopes({ api, log, tracker }: Services, routings: Routings): OpenScope {
  const cached = createResponseCache();

  return (task, { page, barred }, releases) => {
    const { caller, token, revision, cookies, locale = 'en' } = page;
    const faults = pageFaults(releases, log, caller.id);
    const { transport, wasSlow } = requestCalls(
      cached(page.isApiSilent ? silentApi : api.transport(caller, token), revision),
      tracker,
    );
    const platformWith: RequestScope['platformWith'] = (state, fillsOf) =>
      serverPlatform({
        cookies,
        locale,
        releases,
        transport,
        report: faults.report,
        state,
        fillsOf,
      });
    return {
      page,
      url: plainUrl(page.url, locale),
      releases,
      routing: routings.of(releases, locale),
      modules: requestModules(releases, { task, barred }, tracker),
      faults,
      serialiser: createPageSerialiser(faults),
      platform: platformWith(page.state, () => []),
      platformWith,
      newTrace: () => createTrace(transport, revision),
      wasSlow,
    };
  };
}
