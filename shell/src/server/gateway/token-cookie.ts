import { TOKEN_COOKIE as NAME } from '@afiya/contracts/shell/cookies';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { cookieOptions, HOST_ONLY, LONGEST_LIFETIME_S } from '../cookies';

/** Browsers take this name only from the shop's own host over HTTPS, so no subdomain can plant it. */
const SECURE_NAME = `${HOST_ONLY}${NAME}`;

const nameFor = (config: Config): string => (cookieOptions(config).secure ? SECURE_NAME : NAME);

export function readToken(request: FastifyRequest): string | undefined {
  // A browser that signed in under the plain name moves to the other on its next visit.
  const token = request.cookies[SECURE_NAME] ?? request.cookies[NAME];
  // Anything else could not be a token, and could not go into a header.
  return token && /^[!-~]{1,500}$/.test(token) ? token : undefined;
}

/** Setting it again on each visit restarts its lifetime, so that it never lapses. */
export function setTokenCookie(reply: FastifyReply, config: Config, token: string): void {
  reply.setCookie(nameFor(config), token, cookieOptions(config, LONGEST_LIFETIME_S));
  dropPlainName(reply, config);
}

export function clearTokenCookie(reply: FastifyReply, config: Config): void {
  reply.clearCookie(nameFor(config), cookieOptions(config));
  dropPlainName(reply, config);
}

function dropPlainName(reply: FastifyReply, config: Config): void {
  if (nameFor(config) === NAME || !reply.request.cookies[NAME]) return;
  reply.clearCookie(NAME, cookieOptions(config));
}
