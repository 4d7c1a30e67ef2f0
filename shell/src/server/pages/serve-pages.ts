import type { FastifyInstance } from 'fastify';
import { matchPath } from 'react-router';
import { forward } from '../gateway/api-proxy';
import { readSession } from '../gateway/read-session';
import { forwardedPath } from '../gateway/release-forwards';
import { linkedCookies, saveLinkedCookies } from '../gateway/remote-cookies';
import { readToken } from '../gateway/token-cookie';
import type { Part } from '../releases/composer';
import type { Shell } from '../shell';
import type { Pages } from './answer-page';
import { locatePage } from './locate-page';

export function servePages(app: FastifyInstance, shell: Shell, pages: Pages): void {
  app.get('/*', async (request, reply) => {
    const located = await locatePage(shell, reply);
    const { url, parts } = located;
    if (url.pathname.includes('//')) {
      return reply.redirect(url.pathname.replace(/\/+/g, '/') + url.search, 308);
    }

    const forwards = parts.flatMap(({ release }) => release.description.forwards);
    const apiPath = forwardedPath(forwards, url);
    const isPage = ({ release }: Part): boolean =>
      release.description.routes.some(({ path }) => matchPath(path, url.pathname));
    // A page always wins, so no remote's forward can take one from another.
    if (apiPath && !parts.some(isPage)) {
      return forward(shell, request, reply, apiPath);
    }

    if (linkedCookies(shell, url).length > 0) {
      // A session that has ended clears the cookies, which must come before saving and not after.
      await readSession(shell, reply, readToken(request)).catch(() => undefined);
      return reply.redirect(saveLinkedCookies(shell, reply, url), 302);
    }

    return pages.answer(reply, located, await pages.read(reply, url, located.revision));
  });
}
