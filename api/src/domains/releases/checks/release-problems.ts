import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { liveOf, readServing } from '../release-store';
import type { ReleaseRow } from '../release-tables';
import { brokenScripts } from './broken-scripts';
import { channelBreaks } from './channel-breaks';
import { missingParts } from './missing-parts';
import { routeClashes } from './route-clashes';
import { shellChannels } from './shell-channels';
import { shellProblems } from './shell-problems';
import { exceededBudgets } from './size-budget';

/** What is wrong with a release whatever else is live. Slow, so it runs outside any transaction. */
export async function ownProblems(core: Core, release: ReleaseRow): Promise<string[]> {
  const { id, remote, description } = release;
  return [
    ...(await shellProblems(core, { remote, release: id }, { pages: true })),
    ...(await brokenScripts(core.files, release)),
    ...missingParts(description),
    ...exceededBudgets(description),
  ];
}

/** What is wrong with a release beside the other remotes' live releases and canaries. */
export async function conflicts(
  db: Db,
  { remote, description }: Pick<ReleaseRow, 'remote' | 'description'>,
): Promise<string[]> {
  const { all, serving } = await readServing(db);
  const liveIds = all.map(liveOf);
  const replaced = serving.find((row) => row.remote === remote && liveIds.includes(row.id));
  const others = serving.filter((row) => row.remote !== remote).map((row) => row.description);
  return [
    ...new Set([
      ...routeClashes(description, others),
      ...channelBreaks(description, replaced?.description, [shellChannels, ...others]),
    ]),
  ];
}

export function refuseIfAny(problems: string[], what: string): void {
  if (problems.length === 0) return;
  const message = `${what}:\n${problems.map((problem) => `- ${problem}`).join('\n')}`;
  throw new Refusal(409, 'incompatible_release', message, { release: problems });
}
