import { SECOND_FACTOR_DUE } from '@afiya/contracts/common/roles';
import { UNKNOWN_CALL } from '@afiya/contracts/common/unknown-call';
import type { ReleaseRoute } from '@afiya/contracts/releases/description';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { isRefusal, type LoaderArgs } from '@afiya/platform';
import { feedbackFor, type Platform } from '@afiya/platform/host';
import { redirect, type LoaderFunctionArgs } from 'react-router';
import { problemFrom, RemoteUnavailable, type Outcome } from './load-outcome';
import { plainUrl } from './plain-url';
import type { Modules } from './release-snapshot';
import { mayOpen, owesSecondFactor, SECOND_FACTOR_PATH, signInPath } from './route-access';
import { withTimeout } from './with-timeout';

export interface RemoteRoute extends ReleaseRoute {
  readonly remote: string;
}

/**
 * What loaders run with. A browser tab has one for its whole life, and the server has one for each
 * request.
 */
export interface Visit {
  readonly platform: Platform;
  readonly modules: Modules;
  /** How long a loader may take, in milliseconds. */
  readonly deadline: number;
  /** Server only: there is a token, but the API could not say whose. */
  readonly isSessionUnknown?: boolean;
  /** Browser only: starts a full page load, for a page that this tab's releases cannot show. */
  readonly loadFullPage?: (url: string) => Promise<void>;
  /** Browser only: starts a full page load if the settings or menus have changed since this tab's first page. */
  readonly followBrand?: (url: string) => Promise<void>;
  /** Browser only: fits a loader's redirect to the history. */
  readonly followRedirect?: (redirect: Response, from: string) => Promise<Response>;
  /** Browser only: starts fetching the fills of a page's slots. Resolves when waiting should end. */
  readonly fetchFills?: (slots: readonly string[]) => Promise<unknown>;
}

async function runLoader(
  { remote, loader }: RemoteRoute,
  { platform, modules }: Visit,
  { request, params }: LoaderFunctionArgs,
): Promise<unknown> {
  if (!loader) return undefined;
  const loaded = await modules.load({ remote, module: loader });
  const host = platform.hostFor(remote);
  return (loaded as { loader(args: LoaderArgs): unknown }).loader({
    host,
    feedback: feedbackFor(host.store, remote),
    params,
    url: plainUrl(request.url, platform.language.locale),
    signal: request.signal,
  });
}

/** Access is checked here and not in a parent route, whose redirect would not stop this loader. */
export async function loadPage(
  route: RemoteRoute,
  visit: Visit,
  args: LoaderFunctionArgs,
): Promise<Outcome> {
  const host = visit.platform.hostFor(route.remote);
  // A public page that has not read the session can be reused for every shopper.
  const customer = route.access === 'public' ? null : host.store.read(sessionSlice).customer;
  const leave = async (answer: Response) =>
    (await visit.followRedirect?.(answer, args.request.url)) ?? answer;
  const { locale, t } = visit.platform.language;
  const signIn = (step?: string) =>
    leave(redirect(signInPath(plainUrl(args.request.url, locale), step)));
  if (!mayOpen(route.access, customer)) {
    if (visit.isSessionUnknown) return { problem: { status: 503 } };
    if (!customer) throw await signIn();
    return { problem: { status: 403, message: t('This page is for staff only') } };
  }
  if (owesSecondFactor(route.access, customer) && route.path !== SECOND_FACTOR_PATH)
    throw await signIn(SECOND_FACTOR_PATH);

  try {
    const [data] = await Promise.all([
      withTimeout(visit.deadline, runLoader(route, visit, args)),
      visit.modules.load(route),
      visit.fetchFills?.(route.slots),
    ]);
    if (data instanceof Response) throw data;
    if (!args.request.signal.aborted) await visit.followBrand?.(args.request.url);
    return { data };
  } catch (error) {
    if (args.request.signal.aborted) throw error;
    if (error instanceof Response) throw error.headers.has('location') ? await leave(error) : error;
    // It has become due since this tab read the session.
    if (isRefusal(error, SECOND_FACTOR_DUE)) throw await signIn(SECOND_FACTOR_PATH);
    const problem = problemFrom(error);
    // Only the server knows whether an address that is not found leads somewhere else.
    const mayHaveMoved =
      problem.status === 404 && route.access === 'public' && !isRefusal(error, UNKNOWN_CALL);
    if (error instanceof RemoteUnavailable || mayHaveMoved)
      await visit.loadFullPage?.(args.request.url);
    // A call that the API lacks is the release's fault: it has gone out ahead of its API.
    else if (problem.status >= 500 || isRefusal(error, UNKNOWN_CALL)) host.report(error);
    return { problem };
  }
}
