import { formatMessage } from '@afiya/contracts/i18n/format-message';
import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { Host } from '@afiya/platform';
import {
  createPlatform,
  readCookie,
  type Language,
  type Platform,
  type SubmitForm,
  type Transport,
} from '@afiya/platform/host';
import type { Visit } from '../composition/load-page';
import type { PageData } from '../composition/page-data';
import { fillsIn, translatedIn, type ModuleRef } from '../composition/release-snapshot';
import { withTimeout } from '../composition/with-timeout';
import { createBrowserSession, type SessionParts } from '../session/browser-session';
import { createToaster } from '../toasts/toaster';
import { browserFills } from './browser-fills';
import { createBrowserModules } from './browser-modules';
import { faultReporter } from './report-fault';
import { brandVersion, browserTransport, menusVersion } from './transport';

/** How long a page waits for other teams' fills before it goes ahead with their places held. */
const FILL_WAIT_MS = 1200;
const LOADER_DEADLINE_MS = 35_000;

export interface Tab extends Visit {
  awaitFills(fills: readonly ModuleRef[]): Promise<unknown>;
}

/**
 * Starts a full page load, and so never settles. Offline it does not leave, since our error screen
 * is better than the browser's.
 */
async function loadFullPage(url: string): Promise<void> {
  if (navigator.onLine) await new Promise(() => location.assign(url));
}

/** Firefox refuses a channel where cookies are blocked, and then there is no session to tell of. */
function otherTabs(): SessionParts['tabs'] {
  try {
    return new BroadcastChannel('session');
  } catch {
    return { postMessage: () => undefined, onmessage: null };
  }
}

/** Builds the one store, bus, client and session that every remote in this tab shares. */
export function openTab(
  page: PageData,
  address: () => { pathname: string },
  onSessionChange: SessionParts['onChange'],
  submitForm: SubmitForm,
): Tab {
  const { snapshot, locale = 'en', messages = {} } = page;
  const language: Language = {
    locale,
    t: (message, values) => formatMessage(locale, messages, message, values),
  };
  const report = faultReporter(snapshot, address);
  const modules = createBrowserModules(snapshot, report);
  const host = (): Host => platform.hostFor('shell');

  const session = createBrowserSession({
    transport: browserTransport,
    language,
    host,
    tabs: otherTabs(),
    onChange: onSessionChange,
  });

  const transport: Transport = async (request) => {
    const answer = await browserTransport(request);
    // A 401 may also mean a mistyped password, so the shell is asked whether the session is over.
    if (answer.status === 401 && host().store.read(sessionSlice).customer) await session.refresh();
    return answer;
  };

  // A phone that was put down may have been signed out from another since.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && host().store.read(sessionSlice).customer)
      session.refresh().catch(() => undefined);
  });

  const platform: Platform = createPlatform({
    state: page.state,
    language,
    translated: translatedIn(snapshot),
    transport,
    session,
    toast: createToaster(() => host().store),
    cookie: readCookie,
    submitForm,
    fillsOf: browserFills(snapshot, modules, page.failedFills),
    report,
  });

  const tardy = new Set<string>();
  async function awaitFills(fills: readonly ModuleRef[]): Promise<unknown> {
    const awaited = fills.filter(({ remote }) => !tardy.has(remote));
    return Promise.all(
      awaited.map((fill) =>
        // Once a remote has missed this deadline, later pages do not wait for it.
        withTimeout(FILL_WAIT_MS, modules.load(fill)).catch(() => tardy.add(fill.remote)),
      ),
    );
  }

  return {
    platform,
    modules,
    deadline: LOADER_DEADLINE_MS,
    loadFullPage,
    async followBrand(url) {
      const { store } = host();
      const isStale = [
        [store.read(settingsSlice).brand_version, brandVersion],
        [store.read(navigationSlice).version, menusVersion],
      ].some(([shown, named]) => shown && named && shown !== named);
      // Never on the same page, where it would throw away what was typed.
      const isLeaving = new URL(url).pathname !== location.pathname;
      if (isLeaving && isStale) await loadFullPage(url);
    },
    awaitFills,
    fetchFills: (slots) => awaitFills(slots.flatMap((slot) => fillsIn(snapshot, slot))),
  };
}
