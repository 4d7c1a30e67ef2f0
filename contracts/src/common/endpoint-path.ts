import type { Endpoint } from './endpoint';

export interface AnyInput {
  params?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
}

/** The path of one call, with its query string. */
export function pathOf(endpoint: Endpoint, { params = {}, query = {} }: AnyInput): string {
  const search = new URLSearchParams();
  for (const [key, values] of Object.entries(query)) {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== null) search.append(key, String(value));
    }
  }
  const path = endpoint.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}
