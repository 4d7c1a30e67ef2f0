import type { Transport } from '@afiya/platform/host';
import { errors, Pool } from 'undici';
import { createResponseCache, type ResponseCache } from './response-cache';
import { shellTokenFor } from './shell-token';

const CALL_DEADLINE_MS = 8000;

/** The request that a call is made for. */
export interface Caller {
  readonly id: string;
  readonly ip: string;
}

export interface ApiConnection {
  /** Kept-alive connections to the API. */
  readonly pool: Pool;
  readonly cache: ResponseCache;
  /** Calls the API as the shell itself, or for a shopper's request with their token. */
  transport(request?: Caller, token?: string): Transport;
  hasTimedOut(request: Caller): boolean;
}

export function callerHeaders(request?: Caller, token?: string): Record<string, string> {
  return {
    ...(request && { 'x-request-id': request.id, 'x-forwarded-for': request.ip }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
}

export function connectToApi(origin: string): ApiConnection {
  const pool = new Pool(origin, { connectTimeout: 2000 });
  const cache = createResponseCache();
  // A page makes some calls one after another, and must not wait out the deadline for each.
  const timedOut = new WeakMap<Caller, Error>();
  return {
    pool,
    cache,
    hasTimedOut: (request) => timedOut.has(request),
    transport:
      (request, token) =>
      async ({ method, path, body, headers, signal }) => {
        const cached = method === 'GET' && cache.get(path);
        if (cached) return cached;
        if (request && timedOut.has(request)) throw timedOut.get(request);
        const store = cache.prepare(path);
        const answer = await pool
          .request({
            method,
            path,
            signal,
            headersTimeout: CALL_DEADLINE_MS,
            bodyTimeout: CALL_DEADLINE_MS,
            headers: {
              ...headers,
              ...callerHeaders(request, token),
              ...shellTokenFor(path),
              ...(body !== undefined && { 'content-type': 'application/json' }),
            },
            body: body === undefined ? undefined : JSON.stringify(body),
          })
          .catch((error: unknown) => {
            if (request && error instanceof errors.HeadersTimeoutError)
              timedOut.set(request, error);
            throw error;
          });
        const text = await answer.body.text();
        const isJson = text && String(answer.headers['content-type']).includes('json');
        const read = {
          status: answer.statusCode,
          body: isJson ? (JSON.parse(text) as unknown) : null,
        };
        store(read, answer.headers['cache-control']);
        return read;
      },
  };
}
