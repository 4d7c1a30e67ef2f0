/**
 * Only scripts and styles that carry the page's nonce run, and what those scripts load.
 * `tagOrigins` are where the merchant's third-party tags may send requests, and `cdnUrl` is where
 * pictures come from.
 */
export function contentPolicy(
  nonce: string,
  tagOrigins: readonly string[] = [],
  cdnUrl?: string,
): string {
  const directives: Record<string, string[]> = {
    'default-src': ["'self'"],
    'script-src': [`'nonce-${nonce}'`, "'strict-dynamic'"],
    'style-src': [`'nonce-${nonce}'`],
    'img-src': ["'self'", 'data:', ...(cdnUrl ? [cdnUrl] : []), ...tagOrigins],
    'connect-src': ["'self'", ...tagOrigins],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
