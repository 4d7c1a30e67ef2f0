import { brokenReleasesText } from '@afiya/contracts/releases/upgrade';
import type { Core } from '../../../core/core';
import { StartFailure } from '../../../core/start-failure';
import { INSTALLATION } from '../release-actor';
import { acceptProblems } from '../release-history';
import { brokenReleases } from './broken-releases';
import { readServingReleases } from './serving-releases';

/** Call it once every route is known, and before the database is migrated. */
export async function refuseBreakingUpgrade(core: Core): Promise<void> {
  const broken = await brokenReleases(core, await readServingReleases(core.database));
  if (broken.length === 0) return;
  const list = brokenReleasesText(broken);
  if (!core.config.allowBrokenReleases) {
    throw new StartFailure(
      `This version would break releases that are live:\n${list}\nNothing was changed. Run the earlier version until their teams have released again, or start with --allow-broken-releases.`,
    );
  }
  core.onStart(async ({ note }) => {
    for (const release of broken)
      await acceptProblems(core.db, core.clock.now(), INSTALLATION, release);
    note(`This version breaks releases that are live:\n${list}`);
  });
}
