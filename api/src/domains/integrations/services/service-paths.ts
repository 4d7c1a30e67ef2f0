import type { ServiceRow } from './service-tables';

export const SERVICES_PATH = '/api/ext';

type Service = Pick<ServiceRow, 'name' | 'url'>;

const basePath = ({ url }: Service): string => new URL(url).pathname.replace(/\/$/, '');

/** Servers differ in how often they decode a path and in what ends a segment, so all ways count. */
function climbs(path: string, decodings = 3): boolean {
  const decoded = path.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  if (decoded !== path) return decodings === 0 || climbs(decoded, decodings - 1);
  return /[/\\]\.\.([/\\;?#\s\0]|$)/.test(path);
}

/** Splits `/api/ext/NAME/rest?query`. Null if the rest could lead out of the service's path. */
export function readServiceUrl(url: string): { name: string; rest: string } | null {
  const [, name, path = '', query = ''] = /^\/api\/ext\/([^/?]+)([^?]*)(\?.*)?$/s.exec(url) ?? [];
  return name && !climbs(path) ? { name, rest: path + query } : null;
}

/** The path and query to ask the service for. */
export function pathAtService(service: Service, rest: string): string {
  const path = basePath(service) + rest;
  return path.startsWith('/') ? path : `/${path}`;
}

/**
 * A service's `location` as the shop's own path, or undefined if it leads outside the service. A
 * browser would follow that with the shopper's cookie, to any call of the shop's.
 */
export function locationAtShop(
  service: Service,
  rest: string,
  location: string,
): string | undefined {
  const { origin } = new URL(service.url);
  const asked = origin + pathAtService(service, rest);
  if (!URL.canParse(location, asked)) return undefined;
  const target = new URL(location, asked);
  const base = basePath(service);
  if (target.origin !== origin || !`${target.pathname}/`.startsWith(`${base}/`)) return undefined;
  const path = `${SERVICES_PATH}/${service.name}${target.pathname.slice(base.length)}`;
  return climbs(path) ? undefined : path + target.search;
}
