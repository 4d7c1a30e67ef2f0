import { splitLocale } from '@afiya/contracts/i18n/locale';
import type { ReleaseRoute } from '@afiya/contracts/releases/description';
import { namesPageByQuery } from '@afiya/contracts/shell/old-links';
import type { FastifyInstance } from 'fastify';
import { matchPath } from 'react-router';
import { plainUrl } from '../../composition/plain-url';
import { isStaffScreen } from '../../composition/release-snapshot';
import { DATA_PATH } from '../data-paths';
import { forward } from '../gateway/api-proxy';
import { readSession } from '../gateway/read-session';
import { forwardedPath } from '../gateway/release-forwards';
import { linkedCookies, saveLinkedCookies } from '../gateway/remote-cookies';
import { keepTrafficSource } from '../gateway/source-cookie';
import { readToken } from '../gateway/token-cookie';
import type { Shell } from '../shell';
import type { Pages } from './answer-page';
import { locatePage } from './locate-page';
import { findOldLink } from './old-link';

/** The back office, what is not a page, and a path that was given its prefix twice. */
const isOnlyInEnglish = (path: string, isForStaff: boolean): boolean =>
  isForStaff || DATA_PATH.test(path) || splitLocale(path)[0] !== 'en';

export function servePages(app: FastifyInstance, shell: Shell, pages: Pages): void {
  app.get('/*', async (request, reply) => {
    const located = await locatePage(shell, reply);
    const { url, parts } = located;
    if (url.pathname.includes('//')) {
      return reply.redirect(url.pathname.replace(/\/+/g, '/') + url.search, 308);
    }

    // Before any redirect, which may drop the tags.
    keepTrafficSource(reply, shell.config, url);

    const [locale, path] = splitLocale(url.pathname);
    const isAt = (route: ReleaseRoute): boolean => matchPath(route.path, path) !== null;
    const routes = () => parts.flatMap(({ release }) => release.description.routes);
    if (locale !== 'en' && isOnlyInEnglish(path, routes().filter(isStaffScreen).some(isAt)))
      return reply.redirect(path + url.search, 302);

    const forwards = parts.flatMap(({ release }) => release.description.forwards);
    const apiPath = forwardedPath(forwards, plainUrl(url, locale));
    // A page always wins, so no remote's forward can take one from another.
    if (apiPath && !routes().some(isAt)) {
      const query = locale === 'en' ? '' : `${url.search ? '&' : '?'}locale=${locale}`;
      return forward(shell, request, reply, apiPath + query);
    }

    const moved =
      path === '/' && namesPageByQuery(url.searchParams) && (await findOldLink(shell, reply, url));
    if (moved) return reply.redirect(moved, 301);

    if (linkedCookies(shell, url).length > 0) {
      // A session that has ended clears the cookies, which must come before saving and not after.
      await readSession(shell, reply, readToken(request)).catch(() => undefined);
      return reply.redirect(saveLinkedCookies(shell, reply, url), 302);
    }

    return pages.answer(reply, located, await pages.read(reply, url, located.revision));
  });
}
