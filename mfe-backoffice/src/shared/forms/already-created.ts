import type { Endpoint, EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { ApiError } from '@afiya/platform';

/** What an earlier try of this write answered, if it went through with other details. */
export function firstAnswerOf<E extends Endpoint>(
  endpoint: E,
  error: unknown,
): EndpointAnswer<E> | undefined {
  if (!(error instanceof ApiError)) return undefined;
  return endpoint.response.safeParse(error.firstAnswer).data as EndpointAnswer<E> | undefined;
}

/** For the `catch` of a call with an `attempt`: words that refusal from what the earlier try made. */
export function ifMadeAlready<E extends Endpoint>(
  endpoint: E,
  say: (first: EndpointAnswer<E>) => string,
): (error: ApiError) => never {
  return (error) => {
    const first = firstAnswerOf(endpoint, error);
    if (!first) throw error;
    throw new ApiError(409, { code: error.code, message: say(first), first_answer: first });
  };
}
