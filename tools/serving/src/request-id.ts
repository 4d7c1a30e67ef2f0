import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** The caller's id when it is safe to log, so that one id follows a request from proxy to API. */
export function requestIdOf({ headers }: IncomingMessage): string {
  return /^[\w-]{1,64}$/.exec(String(headers['x-request-id'] ?? ''))?.[0] ?? randomUUID();
}
