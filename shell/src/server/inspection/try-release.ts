import { localePath, shopLocales, type Locale } from '@afiya/contracts/i18n/locale';
import type { Release } from '@afiya/contracts/releases/registry';
import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { sessionSlice, type SessionCustomer } from '@afiya/contracts/shell/session';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import { withTimeout } from '../../composition/with-timeout';
import type { Caller } from '../api-connection';
import { hasLocale } from '../languages';
import { createSettingsReader } from '../pages/shop-settings';
import { fetchContainer } from '../releases/fetch-container';
import { forkRenderer, RendererStopped, type ReleaseCode } from '../renderer-pool/renderer-process';
import type { PageRequest, ReleaseModule } from '../renderer/messages';
import type { Shell } from '../shell';
import { trialPages, type TrialPage } from './trial-pages';

/** The API waits a minute for the answer. */
const DEADLINE_MS = 45_000;
const MAX_PROBLEMS = 3;

/** Opens the pages behind a sign-in. It has no token, so the API refuses it any private data. */
const VISITOR: SessionCustomer = {
  id: 0,
  first_name: 'Trial',
  last_name: 'Visitor',
  email: 'trial@example.com',
  phone_number: '+971500000000',
  language: 'en',
  is_staff: true,
};

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Loads a release in a renderer of its own, and with `withPages` renders it beside the live ones. */
export async function tryRelease(
  { api, config, composer }: Shell,
  release: Release,
  { caller, withPages }: { caller: Caller; withPages: boolean },
): Promise<string[]> {
  const { remote } = release.description;
  const barred: ReleaseModule[] = [];
  let renderer = forkRenderer(config.renderer);

  async function pageProblems(request: PageRequest, parts: ReleaseCode[]): Promise<string[]> {
    const where = `It fails to render ${new URL(request.url).pathname}`;
    try {
      const { faults } = await renderer.render(request, parts, barred);
      return faults
        .filter((fault) => fault.remote === remote && !fault.isFailedCall)
        .map(({ message }) => `${where}: ${message}`);
    } catch (error) {
      const culprit = error instanceof RendererStopped ? error.report.culprit : undefined;
      if (!culprit?.module || culprit.remote === remote)
        throw new Error(`${where}: ${messageOf(error)}`, { cause: error });
      // Another team's hang must not keep this one from releasing.
      barred.push(culprit);
      renderer = forkRenderer(config.renderer);
      return pageProblems(request, parts);
    }
  }

  async function problems(): Promise<string[]> {
    let code: string;
    try {
      code = await fetchContainer(release, config.apiUrl);
      await renderer.load({ release, code });
    } catch (error) {
      return [`Its container fails to load: ${messageOf(error)}`];
    }
    if (!withPages) return [];

    const others = composer.live.filter((part) => part.remote !== remote);
    const { settings, navigation } = await createSettingsReader()(api.transport(caller));
    const locales = shopLocales(settings).filter(
      (each) => each === 'en' || hasLocale(release, each),
    );
    const requestFor = ({ path, access }: TrialPage, locale: Locale): PageRequest => ({
      url: config.publicUrl + localePath(locale, path),
      locale,
      caller,
      cookies: {},
      state: {
        [settingsSlice.name]: settings,
        [navigationSlice.name]: navigation,
        [sessionSlice.name]: { customer: access === 'public' ? null : VISITOR },
      },
    });
    const descriptions = others.map((part) => part.release.description);
    const found: string[] = [];
    for (const page of trialPages(release.description, descriptions)) {
      for (const locale of locales)
        found.push(
          ...(await pageProblems(requestFor(page, locale), [...others, { release, code }])),
        );
      if (found.length >= MAX_PROBLEMS) break;
    }
    return [...new Set(found)];
  }

  try {
    return await withTimeout(DEADLINE_MS, problems());
  } catch (error) {
    return [messageOf(error)];
  } finally {
    await renderer.close();
  }
}
