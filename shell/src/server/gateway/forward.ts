import type { IncomingHttpHeaders } from 'node:http';
import { PassThrough } from 'node:stream';
import { KEEP_COOKIE_HEADER } from '@afiya/contracts/shell/cookies';
import { ApiError } from '@afiya/platform';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { callerHeaders } from '../api-connection';
import type { Shell } from '../shell';
import { keepAnsweredCookie } from './remote-cookies';
import { readToken } from './token-cookie';

type Gateway = Pick<Shell, 'api' | 'composer' | 'config'>;

const FORWARDED_PATHS = ['/api/*', '/media/*', '/releases/*'];

/** Long enough for an import or a backup, whose answers come when they are done. */
const OPERATOR_DEADLINE_MS = 15 * 60_000;
/** Just inside the 30 seconds after which a browser gives up. */
const DEADLINE_MS = 28_000;

// Headers about one connection, and those that only the shell may set or read.
const NOT_PASSED =
  /^(connection|keep-alive|transfer-encoding|upgrade|te|trailer|expect|host|date|(set-)?cookie|forwarded|proxy-.*|x-forwarded-.*)$/;

function passable(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED.test(name)));
}

/** Streams a request to the API and its answer back. The cookie becomes the bearer header. */
export async function forward(
  shell: Gateway,
  request: FastifyRequest,
  reply: FastifyReply,
  path = request.url,
): Promise<FastifyReply> {
  const { api } = shell;
  const { headers, method, raw } = request;
  // A caller's own bearer header wins. Pictures and scripts are the same for everyone.
  const usesCookie = !headers.authorization && request.url.startsWith('/api/');
  const isOperators = path.startsWith('/api/operator/');
  const hasBody = Number(headers['content-length']) > 0 || 'transfer-encoding' in headers;
  // Not `raw` itself: when the API refuses an upload early, undici would destroy it, socket and all.
  const body = hasBody ? raw.pipe(new PassThrough()) : undefined;
  raw.once('error', (error) => body?.destroy(error));
  body?.on('error', () => undefined).once('close', () => raw.unpipe().resume());

  const answer = await api.pool
    .request({
      method,
      path,
      body,
      headers: {
        ...passable(headers),
        ...callerHeaders(request, usesCookie ? readToken(request) : undefined),
      },
      headersTimeout: isOperators ? OPERATOR_DEADLINE_MS : DEADLINE_MS,
    })
    .catch((cause: unknown) => {
      throw new ApiError(0, { code: 'unreachable', message: 'The API did not answer' }, { cause });
    });
  // A merchant sees their change on the very next page. Other shells follow within a second.
  if (isOperators && answer.statusCode < 300) api.kept.forget();
  const { [KEEP_COOKIE_HEADER]: cookie, ...answered } = answer.headers;
  if (usesCookie && typeof cookie === 'string') keepAnsweredCookie(shell, reply, cookie);
  return reply.status(answer.statusCode).headers(passable(answered)).send(answer.body);
}

export function serveForwards(app: FastifyInstance, shell: Gateway): void {
  void app.register(async (scope) => {
    // Bodies pass unread: the API sets their limits, and a webhook's signature covers its exact bytes.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
    for (const path of FORWARDED_PATHS) {
      scope.all(path, (request, reply) => forward(shell, request, reply));
    }
  });
}
