import type { FastifyReply } from 'fastify';
import { cookieOptions, LONGEST_LIFETIME_S, SHELL_COOKIE_PREFIX } from '../cookies';
import { clearCookies, type CookieContext } from './remote-cookies';
import { clearTokenCookie } from './token-cookie';

const NAME = `${SHELL_COOKIE_PREFIX}ended`;

/** Takes the token and the remotes' cookies from the browser. */
export function endSession(shell: CookieContext, reply: FastifyReply): void {
  clearTokenCookie(reply, shell.config);
  clearCookies(shell, reply);
}

/**
 * Records a session that ended while no tab was open. It uses a cookie, since this response may be
 * a redirect.
 */
export function markSessionEnded({ config }: CookieContext, reply: FastifyReply): void {
  reply.request.cookies[NAME] = '1';
  reply.setCookie(NAME, '1', cookieOptions(config, LONGEST_LIFETIME_S));
}

/** The storage keys that this page must remove, which is none unless a session has ended unseen. */
export function takeStaleStorage(
  { composer, config }: CookieContext,
  reply: FastifyReply,
): string[] {
  if (!reply.request.cookies[NAME]) return [];
  reply.clearCookie(NAME, cookieOptions(config));
  return composer.serving.flatMap(({ description }) => description.personalStorage ?? []);
}
