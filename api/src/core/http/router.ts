import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type * as z from 'zod/mini';
import type { Endpoint, EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Clock } from '../clock';
import type { Changes } from '../database/changes';
import type { Db } from '../database/database';
import type { Languages } from '../language/languages';
import type { Translator } from '../language/translator';
import type { Access, Identify, Visitor } from './access';
import {
  isOperatorWrite,
  logged,
  plainDescription,
  type LogAs,
  type OpenActionEntry,
} from './action-log';
import { callerKey, takeKey } from './idempotency/request-key';
import { findKey, freeKey, runOnce, type RepeatOptions } from './idempotency/run-once';
import { Refusal } from './refusal';
import { parseInput, withoutBlanks } from './request-input';

type Part = 'params' | 'query' | 'body';

/** A route whose request or answer is not the JSON of a contract: a file, XML, a webhook. */
export interface RawRoute extends Omit<Endpoint, 'method' | 'body' | 'response'> {
  readonly method: Endpoint['method'] | 'OPTIONS';
  /** The media type of the request. Whatever its type, the handler gets the body as bytes. */
  readonly consumes?: string;
  readonly produces: string;
}

export type Route = Endpoint | RawRoute;

/** What a handler is given: the validated parts that its route declares, and who is calling. */
export type Call<R extends Route> = {
  [P in Part]: R extends Record<P, z.ZodMiniType> ? z.output<R[P]> : undefined;
} & Visitor & {
    request: FastifyRequest;
    /** For the status and headers. The handler returns the body. */
    reply: FastifyReply;
    logAs: LogAs;
    /** From `?locale=`. Always English for an operator's call. */
    locale: Locale;
    t: Translator;
    /** The router has dealt with it. It is for a record that must outlast the router's two days. */
    idempotencyKey?: string;
  } & (R['access'] extends 'customer' ? { customerId: number } : unknown);

export interface RouteLimits {
  /** The largest body in bytes. 64 kB unless given. */
  bodyLimit?: number;
  /** For a raw route that reads `request.raw` itself, and sets its own limit. */
  streamsBody?: boolean;
}

interface BodyOptions {
  /** Rewrites the body before it is checked, for input that has more than one spelling. */
  normalise?(body: unknown): unknown;
}

export interface WriteOptions<E extends Endpoint> extends RouteLimits, BodyOptions, RepeatOptions {
  /** Brings the first answer up to date for a repeat. */
  refresh?(tx: Db, first: EndpointAnswer<E>, call: Call<E>): Promise<EndpointAnswer<E>>;
}

/** `before` and `after` are for what cannot be inside a transaction, such as calling a provider. */
export interface TransactionOptions<E extends Endpoint> extends WriteOptions<E> {
  /** Not run for a key that has been seen. */
  before?(call: Call<E>): Promise<unknown>;
  /** Also run for a repeat, so it must be safe to run twice. Its refusal frees the key. */
  after?(answer: EndpointAnswer<E>, call: Call<E>): Promise<EndpointAnswer<E>>;
}

export interface Routes {
  /** A write that comes with an idempotency key is run once. */
  serve<E extends Endpoint>(
    endpoint: E,
    handle: (call: Call<E>) => EndpointAnswer<E> | Promise<EndpointAnswer<E>>,
    options?: WriteOptions<E>,
  ): void;
  /**
   * For a write that is one transaction. Its key commits with it, so that a repeat is answered
   * rightly even after a crash. Prefer it for whatever makes or adds something.
   */
  serveInTransaction<E extends Endpoint>(
    endpoint: E,
    handle: (call: Call<E> & { tx: Db }) => Promise<EndpointAnswer<E>>,
    options?: TransactionOptions<E>,
  ): void;
  /** A path may end in `*`, which arrives as the parameter of that name. */
  serveRaw<const R extends RawRoute>(
    route: R,
    handle: (call: Call<R> & { bytes: Buffer }) => unknown,
    limits?: RouteLimits,
  ): void;
  /** Teaches the API one more kind of bearer token. */
  identifyWith(identify: Identify): void;
  /** Every write by an operator, staff, a deploy token or an API key is logged here, whoever serves it. */
  logActionsWith(open: OpenActionEntry): void;
  /** Sets a header on every later answer of a contract's endpoint. */
  setHeader(name: string, value: string): void;
  readonly all: readonly Route[];
}

const ignore: LogAs = () => undefined;

export function createRoutes(
  app: FastifyInstance,
  {
    access,
    changes,
    db,
    clock,
    languages,
  }: { access: Access; changes: Changes; db: Db; clock: Clock; languages: Languages },
): Routes {
  const all: Route[] = [];
  const headers: Record<string, string> = {};
  const visitors = new WeakMap<FastifyRequest, Visitor>();
  let openEntry: OpenActionEntry = () => Promise.reject(new Error('Nothing keeps the action log'));

  function describe<R extends Route>(
    route: R,
    handle: (call: Call<R>) => unknown,
    { bodyLimit, normalise = (body) => body }: RouteLimits & BodyOptions = {},
  ): RouteOptions {
    all.push(route);
    const { body } = route as Partial<Endpoint>;
    return {
      bodyLimit,
      method: route.method,
      url: route.path,
      // Before the body is read, so that a stranger cannot make the API take in an upload.
      onRequest: async (request) => {
        visitors.set(request, await access.admit(route, request.headers.authorization));
      },
      handler: (request, reply) => {
        if ('response' in route) reply.headers(headers);
        const sent = route.method !== 'GET' && 'response' in route ? takeKey(request) : undefined;
        const t = languages.ofCall(request);
        const call = {
          ...visitors.get(request),
          locale: t.locale,
          t,
          params: route.params && parseInput(route.params, request.params),
          query:
            route.query &&
            parseInput(
              route.query,
              route.access === 'public' ? withoutBlanks(request.query) : request.query,
            ),
          body: body && parseInput(body, normalise((sent ?? request).body ?? {})),
          idempotencyKey: sent?.key,
          request,
          reply,
          logAs: ignore,
        } as Call<R>;
        const answer = async () => {
          const { identity, params, query } = call;
          if (!identity || !isOperatorWrite(route)) return handle(call);
          const description = plainDescription(route.summary, params, query);
          const action = { identity, description, call: `${route.method} ${route.path}` };
          return logged(openEntry, action, async (logAs) => handle({ ...call, logAs }));
        };
        // Whoever writes reads their own write next, even from a cache.
        return route.method === 'GET' ? answer() : changes.settling(answer);
      },
    };
  }

  async function once<E extends Endpoint>(
    on: Db,
    { endpoint, call, options = {} }: { endpoint: E; call: Call<E>; options?: WriteOptions<E> },
    run: () => Promise<EndpointAnswer<E>>,
  ): Promise<EndpointAnswer<E>> {
    if (!call.idempotencyKey) return run();
    return runOnce(on, clock, {
      ...options,
      key: callerKey(call.identity, call.idempotencyKey),
      // Without the language: a write that is sent again from the other one is still the same write.
      request: [endpoint.method, endpoint.path, call.params, call.query, call.body],
      run,
      replay(first) {
        call.reply.header('idempotent-replayed', 'true');
        call.logAs(`Repeated a call, which changed nothing: ${endpoint.summary}`);
        return options.refresh?.(on, first, call) ?? first;
      },
    });
  }

  return {
    all,
    identifyWith: access.identifyWith,
    logActionsWith: (open) => void (openEntry = open),
    setHeader: (name, value) => void (headers[name] = value),
    serve(endpoint, handle, options) {
      const answer = (call: Call<typeof endpoint>) =>
        once(db, { endpoint, call, options }, async () => handle(call));
      app.route(describe(endpoint, answer, options));
    },
    serveInTransaction(endpoint, handle, options) {
      async function answer(call: Call<typeof endpoint>) {
        const { before, after } = options ?? {};
        const key = call.idempotencyKey ? callerKey(call.identity, call.idempotencyKey) : null;
        if (before && !(key && (await findKey(db, key)))) await before(call);
        const made = await db.transaction((tx) =>
          once(tx, { endpoint, call, options }, () => handle({ ...call, tx })),
        );
        if (!after) return made;
        return after(made, call).catch(async (error: unknown) => {
          if (key && error instanceof Refusal) await freeKey(db, key);
          throw error;
        });
      }
      app.route(describe(endpoint, answer, options));
    },
    serveRaw(route, handle, limits) {
      const options = describe(
        route,
        async (call) => {
          const bytes = (call.request.body as Buffer | undefined) ?? Buffer.alloc(0);
          const answer = await handle({ ...call, bytes });
          if (!call.reply.hasHeader('content-type')) call.reply.type(route.produces);
          return answer;
        },
        limits,
      );
      void app.register(async (scope) => {
        scope.removeAllContentTypeParsers();
        if (limits?.streamsBody) scope.addContentTypeParser('*', (_, __, done) => done(null));
        else {
          scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) =>
            done(null, bytes),
          );
        }
        scope.route(options);
      });
    },
  };
}
