import { trafficSourceIn, UTM_PARAMETERS } from '@afiya/contracts/shell/traffic-source';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { cookieOptions, SHELL_COOKIE_PREFIX } from '../cookies';

// The cookie is the shell's own, so no rendering depends on it and no script is needed to keep it.

const COOKIE = `${SHELL_COOKIE_PREFIX}source`;
const LIFETIME_S = 30 * 24 * 60 * 60;
/** No tag has one. */
const SEPARATOR = '\n';

/** The latest tagged link wins, and a visit with no tags changes nothing. */
export function keepTrafficSource(reply: FastifyReply, config: Config, url: URL): void {
  const source = url.search ? trafficSourceIn(url.searchParams) : null;
  if (!source) return;
  const tags = UTM_PARAMETERS.map((name) => source[name]);
  reply.setCookie(COOKIE, tags.join(SEPARATOR), cookieOptions(config, LIFETIME_S));
}

/** As the API's header takes it. Only a POST can make an order. */
export function keptTrafficSource(request: FastifyRequest): string | undefined {
  const tags = request.method === 'POST' && request.cookies[COOKIE]?.split(SEPARATOR);
  if (!tags) return undefined;
  const query = new URLSearchParams(UTM_PARAMETERS.map((name, at) => [name, tags[at] ?? '']));
  const source = trafficSourceIn(query);
  return source ? `${new URLSearchParams(source)}` : undefined;
}
