import type { IncomingHttpHeaders } from 'node:http';
import { PassThrough, type Readable } from 'node:stream';
import { JWKS_PATH } from '@afiya/contracts/integrations/service-identity';
import { KEEP_COOKIE_HEADER } from '@afiya/contracts/shell/cookies';
import { ApiError } from '@afiya/platform';
import replyFrom from '@fastify/reply-from';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { callerHeaders } from '../api-connection';
import { askedTime } from '../pages/preview-time';
import type { Shell } from '../shell';
import { setCookieFromApi } from './remote-cookies';
import { keptTrafficSource } from './source-cookie';
import { readToken } from './token-cookie';

type Gateway = Pick<Shell, 'api' | 'composer' | 'config' | 'gates'>;

const FORWARDED_PATHS = ['/api/*', '/media/*', '/releases/*', JWKS_PATH];

const BROWSING_PATH = /^\/api\/(product|category|brands|search)\//;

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

/**
 * When the API refuses an upload early, undici destroys the stream that it was given. The sender's
 * own stream is read to its end instead, or they would get a broken connection and not the refusal.
 */
function detached(upload: Readable): Readable {
  const copy = upload.pipe(new PassThrough());
  upload.once('error', (error) => copy.destroy(error));
  return copy.on('error', () => undefined).once('close', () => upload.unpipe().resume());
}

/** Streams a request to the API and its answer back. The cookie becomes the bearer header. */
export function forward(
  shell: Gateway,
  request: FastifyRequest,
  reply: FastifyReply,
  url = request.url,
): FastifyReply {
  // A caller's own bearer header wins. Pictures and scripts are the same for everyone.
  const usesCookie = !request.headers.authorization && request.url.startsWith('/api/');
  const isOperatorCall = url.startsWith('/api/operator/');
  const [path, ...query] = url.split('?');

  return reply.from(path, {
    queryString: () => query.join('?'),
    timeout: isOperatorCall ? OPERATOR_DEADLINE_MS : DEADLINE_MS,
    rewriteRequestHeaders: (_request, headers) => ({
      ...passable(headers),
      ...(request.body !== undefined && { 'content-length': request.headers['content-length'] }),
      ...callerHeaders(
        {
          id: request.id,
          ip: request.ip,
          previewTime: usesCookie ? askedTime(request) : undefined,
          trafficSource: keptTrafficSource(request),
        },
        usesCookie ? readToken(request) : undefined,
      ),
    }),
    rewriteHeaders({ [KEEP_COOKIE_HEADER]: cookie, ...headers }) {
      if (usesCookie && typeof cookie === 'string') setCookieFromApi(shell, reply, cookie);
      return passable(headers);
    },
    onResponse(_request, _reply, { stream }) {
      // The library would close the connection on a sender who has not finished: see `detached`.
      void reply.removeHeader('connection').send(stream);
    },
    onError(_reply, { error: cause }) {
      const refusal = { code: 'unreachable', message: 'The API did not answer' };
      void reply.send(new ApiError(0, refusal, { cause }));
    },
  });
}

export function serveForwards(app: FastifyInstance, shell: Gateway): void {
  void app.register(replyFrom, {
    base: shell.config.apiUrl,
    undici: shell.api.pool,
    maxRetriesOn503: 0,
    // It would log whole addresses, which can hold a token or what a shopper searched for.
    disableRequestLogging: true,
  });
  void app.register(async (scope) => {
    // Bodies pass unread: the API sets their limits, and a webhook's signature covers its exact bytes.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, payload, done) => done(null, detached(payload)));
    // The library refuses a path with `..`, a backslash or a control character. It names nothing.
    scope.setErrorHandler((error: FastifyError, _request, reply) => {
      if (error.statusCode === 400 && !error.code) return reply.callNotFound();
      throw error;
    });
    for (const path of FORWARDED_PATHS) {
      scope.all(path, (request, reply) =>
        request.method === 'GET' && BROWSING_PATH.test(request.url)
          ? shell.gates.through('reads', reply, async () => forward(shell, request, reply))
          : forward(shell, request, reply),
      );
    }
  });
}
