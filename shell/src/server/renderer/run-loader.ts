import { setMaxListeners } from 'node:events';
import type { StaticHandlerContext } from 'react-router';
import type { Outcome } from '../../composition/load-outcome';
import type { Visit } from '../../composition/load-page';
import { matchedRoute } from '../../composition/matched-route';
import type { LoadedRelease } from './loaded-releases';
import type { StopReport } from './messages';
import type { RequestScope } from './request-scope';
import type { Trace } from './reuse/trace';

const DEADLINE_MS = 10_000;

export interface Loaded {
  /** A response is a redirect. */
  readonly context: StaticHandlerContext | Response;
  readonly trace: Trace;
  readonly hang?: StopReport;
}

function hangOf(
  context: StaticHandlerContext | Response,
  releases: readonly LoadedRelease[],
): StopReport | undefined {
  if (context instanceof Response) return undefined;
  const { id, route } = matchedRoute(context.matches);
  const owner = releases.find(({ remote }) => remote === route?.remote);
  const { problem } = context.loaderData[id] as Outcome;
  if (!owner || !route?.loader || problem?.status !== 500) return undefined;
  const culprit = { remote: owner.remote, release: owner.release.release, module: route.loader };
  return { culprit, cause: `gave no answer within ${DEADLINE_MS} ms` };
}

/** Matches the address, checks access and runs the page's loader. */
export async function runLoader(scope: RequestScope): Promise<Loaded> {
  const trace = scope.newTrace();
  const visit: Visit = {
    platform: trace.watch(scope.platform),
    modules: scope.modules,
    deadline: DEADLINE_MS,
    isSessionUnknown: scope.page.isSessionUnknown,
  };
  const startedAt = performance.now();
  const request = new Request(scope.page.url);
  // Each of a loader's calls listens to it, and Node takes more than ten for a leak.
  setMaxListeners(Infinity, request.signal);
  const context = await scope.routing
    .handlerFor(scope.url.pathname)
    .query(request, { requestContext: visit });
  // Timers can fire a little early.
  const isLate = performance.now() - startedAt > DEADLINE_MS - 50;
  const hang = isLate && !scope.wasSlow() ? hangOf(context, scope.releases) : undefined;
  return { context, trace, hang };
}
