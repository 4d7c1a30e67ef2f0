import type { NavigationLink } from '@afiya/contracts/shell/navigation';
import { matchPath } from 'react-router';

/** Keeps the links that lead outside, or to a path that some live release serves. */
export type ServedLinks = (links: readonly NavigationLink[]) => NavigationLink[];

export function servedLinks(paths: readonly string[]): ServedLinks {
  const known = new Map<string, boolean>();
  function isServed({ to }: NavigationLink): boolean {
    const [pathname = ''] = to.split(/[?#]/);
    if (!pathname.startsWith('/')) return to !== '';
    if (!known.has(pathname))
      known.set(
        pathname,
        paths.some((path) => matchPath(path, pathname)),
      );
    return known.get(pathname) === true;
  }
  return (links) => links.filter(isServed);
}
