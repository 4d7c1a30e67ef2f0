import type { Forward } from '@afiya/contracts/releases/manifest';

const PARAMETER = /:(\w+)/g;

/** The API's path for a request that a release has asked the shell to pass on, if this is one. */
export function forwardedPath(forwards: readonly Forward[], url: URL): string | undefined {
  for (const { path, to } of forwards) {
    const pattern = path.replace(/[.*]/g, '\\$&').replace(PARAMETER, '(?<$1>[^/]+)');
    const match = new RegExp(`^${pattern}$`).exec(url.pathname);
    if (match)
      return to.replace(PARAMETER, (_, name: string) => match.groups?.[name] ?? '') + url.search;
  }
  return undefined;
}
