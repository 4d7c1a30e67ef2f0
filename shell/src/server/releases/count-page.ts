import type { PageContent, PageResult } from '../renderer/messages';
import type { Part } from './composer';
import type { Counts } from './release-counts';

/** Counts one view for each release that had a part in the page, and an error for each that failed. */
export function countPage(
  counts: Counts,
  parts: readonly Part[],
  { used, route, faults, leftOut }: PageResult & PageContent,
): void {
  const involved = new Set([route?.remote, ...used.map(({ remote }) => remote)]);
  const faulty = new Set([...leftOut, ...faults.map(({ remote }) => remote)]);
  for (const { remote, release, code, insteadOf, isPreview } of parts) {
    const hasFailed = !code || faulty.has(remote);
    if (isPreview || !(involved.has(remote) || hasFailed)) continue;
    const { release: id } = insteadOf ?? release;
    counts.add(remote, id, 'views');
    if (insteadOf || hasFailed) counts.add(remote, id, 'server_errors');
  }
}
