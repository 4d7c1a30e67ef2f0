import type {
  Endpoint,
  EndpointAnswer,
  EndpointInput,
  Method,
} from '@afiya/contracts/common/endpoint';
import { pathOf, type AnyInput } from '@afiya/contracts/common/endpoint-path';
import { FIRST_ANSWER_PATH, IDEMPOTENCY_HEADER } from '@afiya/contracts/common/idempotency-header';
import type { RefusalBody } from '@afiya/contracts/common/refusal';
import { msg } from '@afiya/contracts/i18n/msg';
import { ENGLISH, type Language } from '../language/language';
import { ApiError } from './api-error';
import { createAttemptKeys } from './attempt-keys';

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly headers?: Record<string, string>;
  /**
   * Names a write that makes or adds something, such as `refund AF-1234`. Its idempotency key is kept,
   * across a reload too, until the write is known to be made, so that trying again makes it once.
   */
  readonly attempt?: string;
}

export interface ApiRequest extends Omit<CallOptions, 'attempt'> {
  readonly method: Method;
  /** With its query string. */
  readonly path: string;
  readonly body?: unknown;
}

/** Carries a request to the API. It rejects only when no answer came. */
export type Transport = (request: ApiRequest) => Promise<{ status: number; body: unknown }>;

type CallArguments<E extends Endpoint> =
  object extends EndpointInput<E>
    ? [input?: EndpointInput<E>, options?: CallOptions]
    : [input: EndpointInput<E>, options?: CallOptions];

export interface ApiClient {
  /** Resolves with an answer that fits the endpoint's schema, or rejects with an `ApiError`. */
  call<E extends Endpoint>(endpoint: E, ...rest: CallArguments<E>): Promise<EndpointAnswer<E>>;
  /**
   * Fetches the lost response of an attempt, and ends the attempt. Null if none is open or none
   * succeeded.
   */
  recover<E extends Endpoint>(endpoint: E, attempt: string): Promise<EndpointAnswer<E> | null>;
}

export const FAILED = msg('Something went wrong. Please try again later');
export const UNREACHABLE = msg('We could not reach the shop. Check your connection and try again');

/** Sends a request and returns the body of a 2xx. An aborted call rejects with its own reason. */
export async function exchange(
  transport: Transport,
  request: ApiRequest,
  { locale, t } = ENGLISH,
): Promise<unknown> {
  const query = locale === 'en' ? '' : `${request.path.includes('?') ? '&' : '?'}locale=${locale}`;
  const { status, body } = await transport({ ...request, path: request.path + query }).catch(
    (cause: unknown) => {
      if (request.signal?.aborted) throw cause;

      throw new ApiError(0, { code: 'unreachable', message: t(UNREACHABLE) }, { cause });
    },
  );
  if (status < 300) return body;
  const refusal = (body ?? {}) as Partial<RefusalBody>;
  throw new ApiError(status, { code: 'failed', message: t(FAILED), ...refusal });
}

function checked<E extends Endpoint>(
  endpoint: E,
  body: unknown,
  { t }: Language,
): EndpointAnswer<E> {
  const answer = endpoint.response.safeParse(body);
  if (answer.success) return answer.data as EndpointAnswer<E>;
  throw new ApiError(
    502,
    { code: 'unexpected_answer', message: t(FAILED) },
    { cause: answer.error },
  );
}

export function createApiClient(transport: Transport, language = ENGLISH): ApiClient {
  const send = (request: ApiRequest): Promise<unknown> => exchange(transport, request, language);
  const keys = createAttemptKeys();
  return {
    async call(endpoint, ...[given, { attempt, ...options } = {}]) {
      const input = (given ?? {}) as AnyInput;
      const request = { method: endpoint.method, path: pathOf(endpoint, input), body: input.body };
      if (!attempt) return checked(endpoint, await send({ ...request, ...options }), language);

      const headers = { ...options.headers, [IDEMPOTENCY_HEADER]: keys.use(attempt) };
      const answer = await send({ ...request, ...options, headers }).catch((error: ApiError) => {
        // Any other failure says nothing about an earlier try, so the key must stay.
        if (error.firstAnswer !== undefined || error.code === 'outcome_unknown') keys.drop(attempt);
        throw error;
      });
      keys.drop(attempt);
      return checked(endpoint, answer, language);
    },

    async recover(endpoint, attempt) {
      const key = keys.find(attempt);
      if (!key) return null;
      const request = { method: 'POST', path: FIRST_ANSWER_PATH, body: { key } } as const;
      const { data } = (await send(request)) as { data: unknown };
      if (data === null) return null;
      keys.drop(attempt);
      return checked(endpoint, data, language);
    },
  };
}
