import type { Forward } from '@afiya/contracts/releases/manifest';

const PARAMETER = /:\w+/g;

/** The API's path for a request that a release has asked the shell to pass on, if this is one. */
export function forwardedPath(forwards: readonly Forward[], url: URL): string | undefined {
  for (const { path, to } of forwards) {
    const pattern = path.replace(/[.*]/g, '\\$&').replace(PARAMETER, '([^/]+)');
    const values = new RegExp(`^${pattern}/?$`).exec(url.pathname)?.slice(1);
    if (!values) continue;
    const names: string[] = path.match(PARAMETER) ?? [];
    return to.replace(PARAMETER, (name) => values[names.indexOf(name)] ?? '') + url.search;
  }
  return undefined;
}
