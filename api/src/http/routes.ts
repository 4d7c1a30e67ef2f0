import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type * as z from 'zod/mini';
import type { Endpoint, EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { Changes } from '../database/changes';
import type { Access, Identify, Visitor } from './access';
import {
  isOperatorWrite,
  logged,
  plainDescription,
  type LogAs,
  type OpenActionEntry,
} from './action-log';
import { parseInput, withoutBlanks } from './input';

type Part = 'params' | 'query' | 'body';

/** A route whose request or answer is not the JSON of a contract: a file, XML, a webhook. */
export interface RawRoute extends Omit<Endpoint, 'body' | 'response'> {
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
  } & (R['access'] extends 'customer' ? { customerId: number } : unknown);

export interface RouteLimits {
  /** The largest body in bytes. 64 kB unless given. */
  bodyLimit?: number;
  /** For a raw route that reads `request.raw` itself, and sets its own limit. */
  streamsBody?: boolean;
}

export interface Routes {
  serve<E extends Endpoint>(
    endpoint: E,
    handle: (call: Call<E>) => EndpointAnswer<E> | Promise<EndpointAnswer<E>>,
    limits?: RouteLimits,
  ): void;
  /** A path may end in `*`, which arrives as the parameter of that name. */
  serveRaw<const R extends RawRoute>(
    route: R,
    handle: (call: Call<R> & { bytes: Buffer }) => unknown,
    limits?: RouteLimits,
  ): void;
  /** Teaches the API one more kind of bearer token. */
  identifyWith(identify: Identify): void;
  /** Every write by an operator, staff or a deploy token is logged here, whoever serves it. */
  logActionsWith(open: OpenActionEntry): void;
  readonly all: readonly Route[];
}

const ignore: LogAs = () => undefined;

export function createRoutes(app: FastifyInstance, access: Access, changes: Changes): Routes {
  const all: Route[] = [];
  const visitors = new WeakMap<FastifyRequest, Visitor>();
  let openEntry: OpenActionEntry = () => Promise.reject(new Error('Nothing keeps the action log'));

  function describe<R extends Route>(
    route: R,
    handle: (call: Call<R>) => unknown,
    limits?: RouteLimits,
  ): RouteOptions {
    all.push(route);
    const { body } = route as Partial<Endpoint>;
    return {
      ...limits,
      method: route.method,
      url: route.path,
      // Before the body is read, so that a stranger cannot make the API take in an upload.
      onRequest: async (request) => {
        visitors.set(request, await access.admit(route.access, request.headers.authorization));
      },
      handler: (request, reply) => {
        const call = {
          ...visitors.get(request),
          params: route.params && parseInput(route.params, request.params),
          query:
            route.query &&
            parseInput(
              route.query,
              route.access === 'public' ? withoutBlanks(request.query) : request.query,
            ),
          body: body && parseInput(body, request.body ?? {}),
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

  return {
    all,
    identifyWith: access.identifyWith,
    logActionsWith: (open) => void (openEntry = open),
    serve: (endpoint, handle, limits) => void app.route(describe(endpoint, handle, limits)),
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
