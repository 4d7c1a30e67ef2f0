import { PREVIEW_TIME_HEADER } from '@afiya/contracts/shell/preview-time';
import { REVISION_HEADER } from '@afiya/contracts/shell/revision';
import { TRAFFIC_SOURCE_HEADER } from '@afiya/contracts/shell/traffic-source';
import type { ApiRequest } from '@afiya/platform/host';
import { errors, Pool } from 'undici';
import { shellTokenFor } from './shell-token';

const CALL_DEADLINE_MS = 8000;

/** The request that a call is made for. */
export interface Caller {
  readonly id: string;
  readonly ip: string;
  /** The instant at which staff are previewing the shop. */
  readonly previewTime?: string;
  /** The tags of the link that brought the shopper. */
  readonly trafficSource?: string;
}

export interface ApiAnswer {
  readonly status: number;
  readonly body: unknown;
  /** Set on an answer that is the same for everyone while the API is at this revision. */
  readonly revision?: string;
  /** Whether the API lets a cache keep the answer itself. */
  readonly isCacheable?: boolean;
}

export type ApiTransport = (request: ApiRequest) => Promise<ApiAnswer>;

export interface ApiConnection {
  /** Kept-alive connections to the API. */
  readonly pool: Pool;
  /** Calls the API as the shell itself, or for a shopper's request with their token. */
  transport(request?: Caller, token?: string): ApiTransport;
  hasTimedOut(request: Caller): boolean;
}

export function callerHeaders(request?: Caller, token?: string): Record<string, string> {
  return {
    ...(request && { 'x-request-id': request.id, 'x-forwarded-for': request.ip }),
    ...(request?.previewTime && { [PREVIEW_TIME_HEADER]: request.previewTime }),
    ...(request?.trafficSource && { [TRAFFIC_SOURCE_HEADER]: request.trafficSource }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
}

export function connectToApi(origin: string): ApiConnection {
  const pool = new Pool(origin, { connectTimeout: 2000 });
  // A page makes some calls one after another, and must not wait out the deadline for each.
  const timedOut = new WeakMap<Caller, Error>();
  return {
    pool,
    hasTimedOut: (request) => timedOut.has(request),
    transport:
      (request, token) =>
      async ({ method, path, body, headers, signal }) => {
        if (request && timedOut.has(request)) throw timedOut.get(request);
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
        return {
          status: answer.statusCode,
          body: isJson ? (JSON.parse(text) as unknown) : null,
          revision:
            answer.statusCode === 200 ? answer.headers[REVISION_HEADER]?.toString() : undefined,
          isCacheable: String(answer.headers['cache-control']).includes('s-maxage'),
        };
      },
  };
}
