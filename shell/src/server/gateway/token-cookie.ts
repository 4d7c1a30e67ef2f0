import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { cookieOptions, LONGEST_LIFETIME_S, SHELL_COOKIE_PREFIX } from '../cookies';

const NAME = `${SHELL_COOKIE_PREFIX}token`;

export function readToken(request: FastifyRequest): string | undefined {
  const token = request.cookies[NAME];
  // Anything else could not be a token, and could not go into a header.
  return token && /^[!-~]{1,500}$/.test(token) ? token : undefined;
}

/** Setting it again on each visit restarts its lifetime, so that it never lapses. */
export function keepToken(reply: FastifyReply, config: Config, token: string): void {
  reply.setCookie(NAME, token, cookieOptions(config, LONGEST_LIFETIME_S));
}

export function dropToken(reply: FastifyReply, config: Config): void {
  reply.clearCookie(NAME, cookieOptions(config));
}
