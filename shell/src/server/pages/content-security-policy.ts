import { hash } from 'node:crypto';

export interface Allowed {
  /** Hashes of the page's own inline scripts. */
  readonly scripts?: readonly string[];
  /** Hashes of its inline styles, and the exact addresses of its stylesheets. */
  readonly styles?: readonly string[];
  /** Where the merchant's third-party tags may send requests. */
  readonly tagOrigins?: readonly string[];
  /** Where they may post a form, in a frame. */
  readonly tagFormOrigins?: readonly string[];
  /** Where pictures, and releases' fonts and films, come from. */
  readonly cdnUrl?: string;
}

export function hashSource(content: string): string {
  return `'sha256-${hash('sha256', content, 'base64')}'`;
}

/** Only the scripts and styles that are named or carry the page's nonce run, and what those scripts load. */
export function contentPolicy(
  nonce: string,
  { scripts = [], styles = [], tagOrigins = [], tagFormOrigins = [], cdnUrl }: Allowed = {},
): string {
  const directives: Record<string, string[]> = {
    'default-src': ["'self'"],
    'script-src': [`'nonce-${nonce}'`, "'strict-dynamic'", ...scripts],
    'style-src': [`'nonce-${nonce}'`, ...styles],
    'img-src': ["'self'", 'data:', ...(cdnUrl ? [cdnUrl] : []), ...tagOrigins],
    'font-src': ["'self'", 'data:', ...(cdnUrl ? [cdnUrl] : [])],
    'media-src': ["'self'", ...(cdnUrl ? [cdnUrl] : [])],
    'connect-src': ["'self'", ...tagOrigins],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'", ...tagFormOrigins],
    ...(tagFormOrigins.length > 0 && { 'frame-src': ["'self'", ...tagFormOrigins] }),
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
