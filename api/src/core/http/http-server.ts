import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { UNKNOWN_CALL } from '@afiya/contracts/common/unknown-call';
import { msg } from '@afiya/contracts/i18n/msg';
import { requestIdOf } from '@afiya/serving/request-id';
import { isOutage } from '../database/outage-errors';
import type { Languages } from '../language/languages';
import type { Translator } from '../language/translator';
import type { Log } from '../log';
import { Refusal } from './refusal';

const BODY_LIMIT = 64 * 1024;

function asRefusal(error: FastifyError | Refusal, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  const status = error.code?.startsWith?.('FST_') ? (error.statusCode ?? 500) : 500;
  if (status === 413) {
    const { bodyLimit } = request.routeOptions;
    return new Refusal(413, 'too_large', (t) =>
      t('The request is larger than {bodyLimit} bytes', { bodyLimit }),
    );
  }
  if (status === 415) return new Refusal(415, 'unsupported_type', msg('Send the body as JSON'));
  if (status < 500) return new Refusal(status, 'bad_request', error.message);
  request.log.error({ err: error }, 'A request failed');
  if (isOutage(error)) {
    const refusal = new Refusal(
      503,
      'unavailable',
      msg('The shop is away for a moment. Please try again'),
    );
    refusal.retryAfter = 2;
    return refusal;
  }
  return new Refusal(500, 'internal_error', msg('Something went wrong. Please try again later'));
}

function sendRefusal(refusal: Refusal, t: Translator, reply: FastifyReply): void {
  const { status, retryAfter } = refusal;
  if (retryAfter) reply.header('retry-after', retryAfter);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  // Hanging up on an upload can cost its sender the answer, so the rest is read and thrown away.
  if (status === 413) reply.removeHeader('connection');
  void reply
    .status(status)
    .type('application/json')
    .header('cache-control', 'private, no-store')
    .send(refusal.bodyIn(t));
}

/** The Fastify instance with what every route shares, and no routes. */
export function createServer(log: Log, languages: Languages): FastifyInstance {
  const refuse = (error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply) =>
    sendRefusal(asRefusal(error, request), languages.ofCall(request), reply);

  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    return503OnClosing: false,
    // One hop: the shell, which names the shopper's address last in `x-forwarded-for`.
    trustProxy: (_, hop) => hop === 0,
    bodyLimit: BODY_LIMIT,
    requestTimeout: 300_000,
    routerOptions: { maxParamLength: 2000 },
    frameworkErrors: refuse,
  });

  // Clients send a JSON content type with no body on calls that take none.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => (text ? void parseJson(request, text, done) : done(null, undefined)),
  );

  app.addHook('onRequest', async (request, reply) => {
    reply.headers({
      'cache-control': 'private, no-store',
      'x-content-type-options': 'nosniff',
      'x-request-id': request.id,
    });
  });
  app.addHook('onResponse', async ({ log, method, routeOptions }, reply) => {
    // The route's pattern, not its URL, which can hold a token or what a shopper searched for.
    const ms = Math.round(reply.elapsedTime);
    // Shells ask for the registry several times a second.
    const level = routeOptions.url?.startsWith('/internal/') ? 'debug' : 'info';
    log[level]({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'Request');
  });
  app.setErrorHandler(refuse);
  app.setNotFoundHandler((request, reply) =>
    refuse(new Refusal(404, UNKNOWN_CALL, msg('No such call')), request, reply),
  );
  return app;
}
