import type {
  Endpoint,
  EndpointAnswer,
  EndpointInput,
  Method,
} from '@afiya/contracts/common/endpoint';
import { pathOf, type AnyInput } from '@afiya/contracts/common/endpoint-path';
import type { RefusalBody } from '@afiya/contracts/common/refusal';
import { ApiError } from './api-error';

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly headers?: Record<string, string>;
}

export interface ApiRequest extends CallOptions {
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
}

const FAILED = 'Something went wrong. Please try again later';

/** Sends a request and returns the body of a 2xx. An aborted call rejects with its own reason. */
export async function exchange(transport: Transport, request: ApiRequest): Promise<unknown> {
  const { status, body } = await transport(request).catch((cause: unknown) => {
    if (request.signal?.aborted) throw cause;
    const message = 'We could not reach the shop. Check your connection and try again';
    throw new ApiError(0, { code: 'unreachable', message }, { cause });
  });
  if (status < 300) return body;
  const refusal = (body ?? {}) as Partial<RefusalBody>;
  throw new ApiError(status, { code: 'failed', message: FAILED, ...refusal });
}

export function createApiClient(transport: Transport): ApiClient {
  return {
    async call(endpoint, ...[given, options]) {
      const input = (given ?? {}) as AnyInput;
      const request = { method: endpoint.method, path: pathOf(endpoint, input), body: input.body };
      const answer = endpoint.response.safeParse(
        await exchange(transport, { ...request, ...options }),
      );
      if (answer.success) return answer.data as EndpointAnswer<typeof endpoint>;
      const refusal = { code: 'unexpected_answer', message: FAILED };
      throw new ApiError(502, refusal, { cause: answer.error });
    },
  };
}
