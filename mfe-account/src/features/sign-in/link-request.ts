import { withStorage } from '@afiya/shared-ui';

const KEY = 'login-link-request';

/**
 * What this browser stores when it asks for a sign-in link, so that it is recognised when the link
 * is opened. Without storage the shopper only has one more click to make.
 */
export interface LinkRequest {
  key: string;
  returnTo: string | null;
}

export function readLinkRequest(): LinkRequest | null {
  return (
    withStorage(() => JSON.parse(localStorage.getItem(KEY) ?? 'null') as LinkRequest | null) ?? null
  );
}

/** Returns the key. It stays the same for a second link, so that the first still works by itself. */
export function storeLinkRequest(returnTo: string | null): string {
  const key = readLinkRequest()?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  withStorage(() => localStorage.setItem(KEY, JSON.stringify({ key, returnTo })));
  return key;
}

export function clearLinkRequest(): void {
  withStorage(() => localStorage.removeItem(KEY));
}
