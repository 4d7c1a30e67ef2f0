import type { Endpoint, EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { useHost } from '@afiya/platform';
import { useRef } from 'react';

/**
 * Finds a write that went through unanswered before this form was opened. The same values would be
 * taken for its retry and reported as done, though the person may mean a second one.
 */
export function useEarlierTry(): <E extends Endpoint>(
  endpoint: E,
  attempt: string,
) => Promise<EndpointAnswer<E> | null> {
  const { api } = useHost();
  const sentHere = useRef(new Set<string>());
  return async (endpoint, attempt) => {
    if (sentHere.current.has(attempt)) return null;
    const answer = await api.recover(endpoint, attempt);
    sentHere.current.add(attempt);
    return answer;
  };
}
