import type { Endpoint } from '@afiya/contracts/common/endpoint';
import type { ApiRequest, Transport } from '../api/api-client';
import { ApiError } from '../api/api-error';

/** Returns the answer's body. Throw an `ApiError` to refuse, or anything else to lose the connection. */
export type Answer = (request: ApiRequest) => unknown;

export interface FakeApi {
  readonly transport: Transport;
  readonly requests: ApiRequest[];
  /** Sets how an endpoint answers from now on. The client still checks the body against its schema. */
  answer(endpoint: Endpoint, answer: Answer): void;
}

function serves({ method, path }: Endpoint, request: ApiRequest): boolean {
  const pattern = new RegExp(`^${path.replace(/:\w+/g, '[^/?]+')}(\\?|$)`);
  return method === request.method && pattern.test(request.path);
}

export function createFakeApi(): FakeApi {
  const answers: [Endpoint, Answer][] = [];
  const requests: ApiRequest[] = [];
  return {
    requests,
    answer: (endpoint, answer) => void answers.unshift([endpoint, answer]),
    async transport(request) {
      requests.push(request);
      const [, answer] = answers.find(([endpoint]) => serves(endpoint, request)) ?? [];
      if (!answer) {
        const message = `The test gave no answer for ${request.method} ${request.path}`;
        return { status: 501, body: { code: 'no_answer', message } };
      }
      try {
        return { status: 200, body: await answer(request) };
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const { status, code, message, errors, firstAnswer } = error;
        return { status, body: { code, message, errors, first_answer: firstAnswer } };
      }
    },
  };
}
