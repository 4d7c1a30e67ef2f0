import type { Endpoint, EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { ApiError } from '@afiya/platform';

/**
 * The response to an earlier attempt at this write, if that attempt succeeded with other values.
 */
export function firstAnswerOf<E extends Endpoint>(
  endpoint: E,
  error: unknown,
): EndpointAnswer<E> | undefined {
  if (!(error instanceof ApiError)) return undefined;
  return endpoint.response.safeParse(error.firstAnswer).data as EndpointAnswer<E> | undefined;
}

/**
 * For the `catch` of a call with an `attempt`. If an earlier attempt succeeded, the error's message
 * says what it created.
 */
export function ifAlreadyCreated<E extends Endpoint>(
  endpoint: E,
  say: (first: EndpointAnswer<E>) => string,
): (error: ApiError) => never {
  return (error) => {
    const first = firstAnswerOf(endpoint, error);
    if (!first) throw error;
    throw new ApiError(409, { code: error.code, message: say(first), first_answer: first });
  };
}
