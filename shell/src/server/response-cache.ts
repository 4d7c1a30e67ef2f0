import { LRUCache } from 'lru-cache';
import type { ApiAnswer, ApiTransport } from './api-connection';

const MAX_ENTRIES = 200;

/**
 * Keeps the few answers that nearly every page needs, such as the settings and the menu, for as long
 * as the API's revision stays the same. Without a revision, every call goes to the API.
 */
export function createResponseCache(): (api: ApiTransport, revision?: string) => ApiTransport {
  const entries = new LRUCache<string, ApiAnswer>({ max: MAX_ENTRIES });
  return (api, revision) => async (request) => {
    const key = revision && request.method === 'GET' ? `${revision} ${request.path}` : undefined;
    const cached = key && entries.get(key);
    if (cached) return cached;
    const answer = await api(request);
    if (key && answer.isCacheable && answer.revision === revision) entries.set(key, answer);
    return answer;
  };
}
