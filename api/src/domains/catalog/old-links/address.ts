import { segmentsOf } from '../listing/live-addresses';

/** Shopify's markets write `/en-ae`, and WordPress without rewriting `/index.php`. */
const LANGUAGE = /^(en|ar)(-[a-z]{2})?$/i;
const TRACKING = /^(utm_\w+|[a-z]*clid|srsltid|gad_\w+|mc_[ce]id|_\w+|ref|promo_code)$/;

/** An address within the shop, taken apart. */
export interface Address {
  /** What came before the path: nothing, or a language in any platform's spelling. */
  prefix: string;
  isArabic: boolean;
  segments: string[];
  query: URLSearchParams;
}

export const isElsewhere = (address: string): boolean => !address.startsWith('/');

export function parseAddress(text: string): Address {
  const segments = segmentsOf(text);
  const prefix = segments[0] === 'index.php' ? segments.splice(0, 1) : [];
  const language = LANGUAGE.test(segments[0] ?? '') ? segments.splice(0, 1) : [];
  const query = new URLSearchParams(/^[^#?]*\?([^#]*)/.exec(text)?.[1]);
  // WPML can keep the language in the query.
  const isArabic = /^ar/i.test(language[0] ?? query.get('lang') ?? '');
  return { prefix: [...prefix, ...language].join('/'), isArabic, segments, query };
}

/** The part of a query that says where the shopper came from, and not what they asked for. */
export const trackingIn = (query: URLSearchParams): URLSearchParams =>
  new URLSearchParams([...query].filter(([key]) => TRACKING.test(key)));

const escaped = (segment: string): string =>
  segment.replace(/[%/?#\\\s\p{Cc}]/gu, encodeURIComponent);

/** One spelling for all that differ in case, encoding, a final slash, tracking or the query's order. */
export function addressKey({
  prefix,
  segments,
  query,
}: Pick<Address, 'prefix' | 'segments'> & Partial<Address>): string {
  const asked = new URLSearchParams([...(query ?? [])].filter(([key]) => !TRACKING.test(key)));
  asked.sort();
  const path = `/${[prefix, ...segments.map(escaped)].filter(Boolean).join('/')}`;
  return `${path}${asked.size > 0 ? `?${asked}` : ''}`.toLowerCase();
}

/** The keys that may name an address, the most particular first. */
export function keysFor({ prefix, segments, query }: Address): string[] {
  const keys = [prefix, ''].flatMap((each) => [
    addressKey({ prefix: each, segments, query }),
    addressKey({ prefix: each, segments }),
  ]);
  return [...new Set(keys)];
}
