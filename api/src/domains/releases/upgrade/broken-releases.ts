import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import type { BrokenRelease, ServingRelease } from '@afiya/contracts/releases/upgrade';
import { minVersion, satisfies } from 'semver';
import type { Core } from '../../../core/core';
import { apiBreaks } from '../checks/api-breaks';
import { channelBreaks } from '../checks/channel-breaks';
import { conflictsWith } from '../checks/release-problems';
import { shellChannels } from '../checks/shell-channels';
import type { Build } from '../publishing/read-build';
import { readBundledBuilds } from '../rollout/bundled-releases';

/** The serving releases that stay once the bundled ones are promoted, together or not at all. */
function staying(serving: readonly ServingRelease[], bundled: readonly Build[]): ServingRelease[] {
  const liveOf = ({ description }: Build) =>
    serving.find((one) => one.description.remote === description.remote);
  const upgrades = bundled.filter((build) => {
    const live = liveOf(build);
    return (
      !live || (live.follows_installation && ![live.release, live.last_bundled].includes(build.id))
    );
  });
  const kept = serving.filter((one) => !upgrades.map(liveOf).includes(one));
  const after = [...kept, ...upgrades].map(({ description }) => description);
  const isHeldBack = upgrades.some(({ description }) => {
    const others = after.filter(({ remote }) => remote !== description.remote);
    return conflictsWith(description, { replaced: undefined, others }).length > 0;
  });
  return isHeldBack ? [...serving] : kept;
}

/** The bundled releases were built with this version's shell, so their ranges start at its versions. */
function outdatedPackages({ requires }: ReleaseDescription, bundled: readonly Build[]): string[] {
  return Object.entries(bundled[0]?.description.requires ?? {}).flatMap(([name, range]) => {
    const [supplied, needed] = [minVersion(range)?.version, requires[name]];
    if (!supplied || !needed || satisfies(supplied, needed)) return [];
    return `It needs ${name} ${needed}, but the shell supplies ${supplied}`;
  });
}

/** The releases that would go on serving under this version, with what it would newly break in them. */
export async function brokenReleases(
  { config, routes }: Pick<Core, 'config' | 'routes'>,
  serving: readonly ServingRelease[],
): Promise<BrokenRelease[]> {
  if (serving.length === 0) return [];
  const bundled = await readBundledBuilds(config.bundledReleases);
  return staying(serving, bundled)
    .filter(({ release }) => !bundled.some(({ id }) => id === release))
    .map(({ release, description, accepted }) => ({
      remote: description.remote,
      release,
      problems: [
        ...apiBreaks(description, routes.all),
        ...channelBreaks(description, undefined, [shellChannels]),
        ...outdatedPackages(description, bundled),
      ].filter((problem) => !accepted.includes(problem)),
    }))
    .filter(({ problems }) => problems.length > 0);
}
