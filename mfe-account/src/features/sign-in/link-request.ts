const KEY = 'login-link-request';

/**
 * What this browser stores when it asks for a sign-in link, so that it is recognised when the link
 * is opened.
 */
export interface LinkRequest {
  key: string;
  returnTo: string | null;
}

/** Without storage the shopper only has one more click to make. */
function quietly<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export function recallLinkRequest(): LinkRequest | null {
  return quietly(() => JSON.parse(localStorage.getItem(KEY) ?? 'null') as LinkRequest | null);
}

/** Returns the key. It stays the same for a second link, so that the first still works by itself. */
export function rememberLinkRequest(returnTo: string | null): string {
  const key = recallLinkRequest()?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  quietly(() => localStorage.setItem(KEY, JSON.stringify({ key, returnTo })));
  return key;
}

export function forgetLinkRequest(): void {
  quietly(() => localStorage.removeItem(KEY));
}
