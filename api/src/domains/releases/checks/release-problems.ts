import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { liveOf, readServing } from '../release-store';
import type { ReleaseRow } from '../release-tables';
import { apiBreaks } from './api-breaks';
import { brokenScripts } from './broken-scripts';
import { channelBreaks } from './channel-breaks';
import { languagePaths } from './language-paths';
import { missingParts } from './missing-parts';
import { routeClashes } from './route-clashes';
import { shellChannels } from './shell-channels';
import { shellProblems } from './shell-problems';
import { exceededBudgets } from './size-budget';
import { slotNotices } from './slot-notices';
import { unlistedFrames } from './unlisted-frames';

/** What is wrong with a release whatever else is live. Slow, so it runs outside any transaction. */
export async function ownProblems(core: Core, release: ReleaseRow): Promise<string[]> {
  const { id, remote, description } = release;
  return [
    ...(await shellProblems(core, { remote, release: id }, { pages: true })),
    ...(await brokenScripts(core.files, release)),
    ...missingParts(description),
    ...languagePaths(description),
    ...unlistedFrames(description),
    ...exceededBudgets(description),
    ...apiBreaks(description, core.routes.all),
  ];
}

type Candidate = Pick<ReleaseRow, 'remote' | 'description'>;

/** The live release that a candidate would replace, and the other remotes' live ones and canaries. */
export interface Neighbours {
  readonly replaced: ReleaseDescription | undefined;
  readonly others: readonly ReleaseDescription[];
}

async function neighboursOf(db: Db, remote: string): Promise<Neighbours> {
  const { all, serving } = await readServing(db);
  const liveIds = all.map(liveOf);
  const replaced = serving.find((row) => row.remote === remote && liveIds.includes(row.id));
  const others = serving.filter((row) => row.remote !== remote).map((row) => row.description);
  return { replaced: replaced?.description, others };
}

export function conflictsWith(
  description: ReleaseDescription,
  { replaced, others }: Neighbours,
): string[] {
  return [
    ...new Set([
      ...routeClashes(description, others),
      ...channelBreaks(description, replaced, [shellChannels, ...others]),
    ]),
  ];
}

/** What is wrong with a release beside the other remotes' live releases and canaries. */
export async function conflicts(db: Db, { remote, description }: Candidate): Promise<string[]> {
  return conflictsWith(description, await neighboursOf(db, remote));
}

export async function noticesFor(db: Db, { remote, description }: Candidate): Promise<string[]> {
  const { replaced, others } = await neighboursOf(db, remote);
  return slotNotices(description, replaced, [shellChannels, ...others]);
}

export function refuseIfAny(problems: string[], what: string): void {
  if (problems.length === 0) return;
  const message = `${what}:\n${problems.map((problem) => `- ${problem}`).join('\n')}`;
  throw new Refusal(409, 'incompatible_release', message, { release: problems });
}
