import type { Release } from '@afiya/contracts/releases/registry';
import { matchPath } from 'react-router';

/** Whether an address is of checkout, an account or the back office, which come before browsing. */
export function isPriorityPage(releases: readonly Release[], pathname: string): boolean {
  const folder = `/${pathname.split('/')[1]}/`.toLowerCase();
  return releases.some(({ description }) =>
    description.routes.some(
      ({ path, layout, access }) =>
        (layout === 'checkout' || access !== 'public') &&
        // Matching is slow, and no route starts with a parameter.
        `${path}/`.toLowerCase().startsWith(folder) &&
        matchPath(path, pathname),
    ),
  );
}
