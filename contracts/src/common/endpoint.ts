import type * as z from 'zod/mini';
import type { Scope } from './scopes';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/**
 * Who may call. A `public` endpoint still sees the customer when a token comes with the call. The
 * operator token is accepted by the last four. Besides it, `operator` accepts a staff token,
 * `deployer` accepts a deploy token, `release-keeper` accepts both, and `owner` accepts neither.
 */
export type Caller = 'public' | 'customer' | 'operator' | 'deployer' | 'release-keeper' | 'owner';

/** One HTTP call. The API serves it, the OpenAPI document lists it and clients are typed by it. */
export interface Endpoint {
  readonly method: Method;
  /** Parameters are written `:name`. */
  readonly path: string;
  readonly summary: string;
  readonly access: Caller;
  /** Opens an `operator` endpoint to API keys with this scope. Without it, no key may call. */
  readonly scope?: Scope;
  /** The lowest staff role that may call. Without it, that is a manager. */
  readonly role?: 'packer' | 'owner';
  /** A POST that changes nothing, and so stays out of the action log. */
  readonly isQuery?: true;
  readonly params?: z.ZodMiniType;
  readonly query?: z.ZodMiniType;
  readonly body?: z.ZodMiniType;
  readonly response: z.ZodMiniType;
}

type Part = 'params' | 'query' | 'body';

type Sent<E, P extends Part> = E extends Record<P, z.ZodMiniType> ? z.input<E[P]> : never;

/** What a caller passes: the parts that the endpoint declares, with `query` always optional. */
export type EndpointInput<E extends Endpoint> = {
  [P in Extract<keyof E, 'params' | 'body'>]: Sent<E, P>;
} & { query?: Sent<E, 'query'> };

export type EndpointAnswer<E extends Endpoint> = z.output<E['response']>;

/*#__NO_SIDE_EFFECTS__*/
export function defineEndpoint<const E extends Endpoint>(endpoint: E): E {
  return endpoint;
}
