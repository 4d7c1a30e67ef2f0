import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { cookieOptions, SHELL_COOKIE_PREFIX } from '../cookies';

const COOKIE = `${SHELL_COOKIE_PREFIX}outline`;

export const OUTLINE_TOGGLE_PATH = '/shell/outline';

/** The cookie has an effect in the sandbox only. */
export function wantsOutlines(request: FastifyRequest): boolean {
  return COOKIE in request.cookies;
}

export function serveOutlineToggle(app: FastifyInstance, config: Config): void {
  app.get(OUTLINE_TOGGLE_PATH, (request, reply) => {
    if (wantsOutlines(request)) reply.clearCookie(COOKIE, cookieOptions(config));
    else reply.setCookie(COOKIE, '1', cookieOptions(config));
    // Only the referrer's path is used, so this never leads to another site.
    const from = URL.parse(request.headers.referer ?? '');
    return reply.redirect(from ? from.pathname.replace(/^\/+/, '/') + from.search : '/', 303);
  });
}
