import { BRAND_HEADER, MENUS_HEADER } from '@afiya/contracts/shell/brand-version';
import type { Transport } from '@afiya/platform/host';

const DEADLINE_MS = 30_000;

/** As the API last named them. */
export let brandVersion: string | undefined;
export let menusVersion: string | undefined;

export const browserTransport: Transport = async ({ method, path, body, headers, signal }) => {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, DEADLINE_MS);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(path, {
      method,
      signal: stop.signal,
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    brandVersion = response.headers.get(BRAND_HEADER) ?? brandVersion;
    menusVersion = response.headers.get(MENUS_HEADER) ?? menusVersion;
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: isJson ? ((await response.json()) as unknown) : null };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
};
