import { ApiError } from '@afiya/platform';
import { FAILED } from '@afiya/platform/host';
import { LOG_BATCHES } from '@afiya/serving/log-batches';
import { requestIdOf } from '@afiya/serving/request-id';
import { msg } from '@afiya/shared-ui';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import Fastify, {
  LogController,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { Readable } from 'node:stream';
import { pino } from 'pino';
import type { Config } from './config';
import { DATA_PATH } from './data-paths';
import { isTooDeep, MAX_DEPTH } from './depth-limit';
import { isForeignWrite } from './gateway/same-origin';
import { languageOfRequest } from './languages';
import { loggerOptions } from './logger-options';
import { sendPlainPage } from './pages/plain-page';
import { securityHeaders } from './security-headers';

const RETRY_AFTER_S = 5;

function refusalFor(error: FastifyError | ApiError, request: FastifyRequest): ApiError {
  if (error instanceof ApiError && error.status > 0) return error;
  if (error instanceof ApiError) {
    request.log.warn({ err: error.cause }, 'The API did not answer');
    return new ApiError(503, { code: 'unavailable', message: FAILED });
  }
  if (error.statusCode && error.statusCode < 500) {
    const message =
      error.code === 'FST_ERR_BAD_URL' ? msg('This address is not valid.') : error.message;
    return new ApiError(error.statusCode, { code: 'bad_request', message });
  }
  request.log.error({ err: error }, 'A request failed');
  return new ApiError(500, { code: 'internal_error', message: FAILED });
}

/**
 * Whether to answer with HTML. The address counts too, since crawlers and link previews accept any
 * type.
 */
function isForAPage({ method, url, headers: { accept = '' } }: FastifyRequest): boolean {
  const isOfAProgram = method !== 'GET' || accept.includes('json') || DATA_PATH.test(url);
  return accept.startsWith('text/html') || !isOfAProgram;
}

function refuse(
  error: FastifyError | ApiError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, code, message: english, errors } = refusalFor(error, request);
  const { locale, t } = languageOfRequest(request);
  const message = locale === 'en' ? english : t(english);
  if (isForAPage(request)) return void sendPlainPage(reply, status, message);
  void reply
    .status(status)
    .type('application/json')
    .header('cache-control', 'private, no-store')
    .send({ code, message, ...(Object.keys(errors).length > 0 && { errors }) });
}

/** The Fastify instance with what every route shares, and no routes. */
export async function createHttpServer(config: Config): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { ...loggerOptions(config.logLevel, 'shell'), stream: pino.destination(LOG_BATCHES) },
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    return503OnClosing: false,
    trustProxy: config.trustedProxies ?? false,
    bodyLimit: 64 * 1024,
    requestTimeout: 300_000,
    frameworkErrors: refuse,
  });
  await app.register(cookie);
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });

  const everyAnswer = securityHeaders(config);
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(everyAnswer).header('x-request-id', request.id);
    if (isForeignWrite(request.method, request.headers, config.publicUrl)) {
      const message = msg('This request came from another site');
      throw new ApiError(403, { code: 'foreign_origin', message });
    }
  });
  app.addHook('onSend', (_request, reply, _payload, done) => {
    if (reply.statusCode === 503 && !reply.hasHeader('retry-after'))
      reply.header('retry-after', RETRY_AFTER_S);
    done();
  });
  app.addHook('onResponse', async ({ log, method, routeOptions }, reply) => {
    // The route's pattern, not its URL, which can hold a token or what a shopper searched for.
    const ms = Math.round(reply.elapsedTime);
    log.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'Request');
  });
  app.addHook('preValidation', ({ body }, _reply, done) => {
    // A forwarded body stays a stream, and the API checks it.
    if (body instanceof Readable || !isTooDeep(body)) return done();
    const message = `Input can be nested at most ${MAX_DEPTH} levels deep`;
    done(new ApiError(422, { code: 'invalid_input', message }));
  });
  app.setErrorHandler(refuse);
  // Never HTML, which a browser that asked for a script would try to run.
  app.setNotFoundHandler((_, reply) =>
    reply.status(404).send({ code: 'not_found', message: 'Not found' }),
  );
  return app;
}
