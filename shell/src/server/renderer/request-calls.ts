import type { ApiTransport } from '../api-connection';
import type { Tracker } from './tracker';

/** Longer than any page waits. A remote that is still making calls by then is in a loop. */
const LAST_CALL_MS = 12_000;
const SLOW_CALL_MS = 2000;

export interface RequestCalls {
  readonly transport: ApiTransport;
  /** Whether a call has been slow enough to explain a loader that ran out of time. */
  wasSlow(): boolean;
}

/** Watches one request's calls to the API, and refuses them once the request is long over. */
export function requestCalls(api: ApiTransport, tracker: Pick<Tracker, 'leave'>): RequestCalls {
  const openedAt = performance.now();
  const unanswered = new Set<{ sentAt: number }>();
  const isSlow = ({ sentAt }: { sentAt: number }): boolean =>
    performance.now() - sentAt > SLOW_CALL_MS;
  let hasBeenSlow = false;

  return {
    async transport(request) {
      const call = { sentAt: performance.now() };
      if (call.sentAt - openedAt > LAST_CALL_MS) throw new Error('The request is over');
      unanswered.add(call);
      try {
        return await tracker.leave(() => api(request));
      } finally {
        unanswered.delete(call);
        hasBeenSlow ||= isSlow(call);
      }
    },
    wasSlow: () => hasBeenSlow || [...unanswered].some(isSlow),
  };
}
