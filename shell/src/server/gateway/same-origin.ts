import type { IncomingHttpHeaders } from 'node:http';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

/**
 * Whether a browser sent this write from another site's page. Programs and webhooks name no origin
 * and pass. The request's own host counts as ours, so `localhost` works beside `127.0.0.1`.
 */
export function isForeignWrite(
  method: string,
  headers: IncomingHttpHeaders,
  publicUrl: string,
): boolean {
  if (READS.has(method)) return false;
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (origin === undefined) return site === 'cross-site' || site === 'same-site';
  return origin !== publicUrl && origin !== `${new URL(publicUrl).protocol}//${host}`;
}
