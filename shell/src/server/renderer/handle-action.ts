import { sessionSlice, type SessionCustomer } from '@afiya/contracts/shell/session';
import type { Action, ActionHost } from '@afiya/platform';
import { runAction, type Language } from '@afiya/platform/host';
import { matchRoutes, redirect } from 'react-router';
import { plainUrl } from '../../composition/plain-url';
import { mayOpen, owesSecondFactor, signInPath } from '../../composition/route-access';
import { withTimeout } from '../../composition/with-timeout';
import { toastsSlice } from '../../toasts/toaster';
import { carriedToasts } from '../pages/flash-toasts';
import { actionCookies } from './action-cookies';
import type { LoadedRelease } from './loaded-releases';
import type { ActionReport, ActionTask } from './messages';
import { pageFaults } from './page-faults';
import { requestCalls } from './request-calls';
import type { Services } from './request-scope';
import { serverPlatform } from './server-platform';

const DEADLINE_MS = 10_000;

function refusalOf(customer: SessionCustomer | null, { t }: Language): Action {
  return ({ url }) =>
    customer ? { message: t('This form is for staff only') } : redirect(signInPath(url));
}

/** Runs a form's action, under the limits that a loader has. */
export async function handleAction(
  { api, log, tracker }: Services,
  task: number,
  { page, action, culprit, body }: ActionTask,
  releases: readonly LoadedRelease[],
): Promise<ActionReport> {
  const { locale = 'en' } = page;
  const url = plainUrl(page.url, locale);
  const owner = releases.find(({ remote }) => remote === culprit.remote);
  const exposed = owner?.modules?.get(action.module) as { action: Action } | undefined;
  if (!owner || !exposed) throw new Error(`${culprit.remote} is unavailable`);

  const faults = pageFaults(releases, log, page.caller.id);
  const { transport, wasSlow } = requestCalls(api.transport(page.caller, page.token), tracker);
  const cookies = actionCookies(page.cookies, owner.release.description.cookies);
  const platform = serverPlatform({
    state: page.state,
    locale,
    releases,
    cookies: cookies.current,
    transport,
    report: faults.report,
    fillsOf: () => [],
  });
  const host: ActionHost = { ...platform.hostFor(owner.remote), setCookie: cookies.set };
  const { customer } = host.store.read(sessionSlice);

  let isOver = false;
  const tracked: Action = (args) => {
    const work = tracker.follow({ task, culprit }, async () => exposed.action(args));
    return withTimeout(
      DEADLINE_MS,
      work.finally(() => (isOver = true)),
    );
  };
  const isAllowed = mayOpen(action.access, customer) && !owesSecondFactor(action.access, customer);
  const routes = releases.flatMap(({ release }): { path: string }[] => release.description.routes);
  const outcome = await runAction(
    isAllowed ? tracked : refusalOf(customer, platform.language),
    {
      host,
      form: new URLSearchParams(body),
      params: matchRoutes(routes, url.pathname)?.at(-1)?.params ?? {},
      url,
    },
    platform.language,
  );
  const isHung = isAllowed && !isOver && !wasSlow();
  return {
    outcome: !isAllowed && outcome.feedback ? { ...outcome, status: 403 } : outcome,
    toasts: carriedToasts(platform.hostFor('shell').store.read(toastsSlice)),
    cookies: cookies.changes(),
    faults: faults.all,
    hang: isHung ? { culprit, cause: `gave no answer within ${DEADLINE_MS} ms` } : undefined,
  };
}
