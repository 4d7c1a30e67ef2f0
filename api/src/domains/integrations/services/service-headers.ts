import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';

const NOT_SENT = [
  // About one connection.
  /^(host|connection|keep-alive|transfer-encoding|content-length|upgrade|te|trailer|expect)$/,
  // The shopper's secrets. A page's address can hold an order's token.
  /^(cookie|authorization|proxy-.*|referer)$/,
  // What only the shop may say. Some servers read an underscore as a hyphen.
  /^(x-afiya-.*|forwarded|x-forwarded-.*|x-real-ip|x-(original|rewrite)-url)$|_/,
];

/** Any other header might act on the shop's origin, or tell a cache to share the answer. */
const RETURNED = /^(content-(disposition|language|range)|etag|last-modified|retry-after|allow)$/;

/** Types that no browser runs, as a page, a script or a style sheet. */
const INERT_TYPE =
  /^(application\/([\w.-]+\+)?json|application\/(pdf|zip|octet-stream)|text\/(plain|csv|calendar)|image\/(png|jpeg|gif|webp|avif))$/;

export function headersForService(headers: IncomingHttpHeaders): OutgoingHttpHeaders {
  const sent = Object.entries(headers).filter(([name]) => !NOT_SENT.some((not) => not.test(name)));
  // The answer's size is limited as it arrives, and the shell compresses it anyway.
  return { ...Object.fromEntries(sent), 'accept-encoding': 'identity' };
}

/** Rebuilt from its parts, since a browser takes the last of several types in one header. */
export function inertType(contentType = 'application/octet-stream'): string {
  const essence = contentType.split(';')[0]?.trim().toLowerCase() ?? '';
  const type = INERT_TYPE.test(essence) ? essence : 'text/plain';
  const charset = /;\s*charset="?([\w-]+)/i.exec(contentType)?.[1];
  return charset ? `${type}; charset=${charset}` : type;
}

export function headersForShopper(headers: IncomingHttpHeaders): Record<string, string> {
  const returned = Object.entries(headers).filter(([name]) => RETURNED.test(name));
  return {
    ...Object.fromEntries(returned.map(([name, value]) => [name, String(value)])),
    'content-type': inertType(headers['content-type']),
    'content-security-policy': "sandbox; default-src 'none'",
  };
}
