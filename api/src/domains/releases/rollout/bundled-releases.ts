import { readFolder } from '@afiya/serving/read-folder';
import type { Core, Terminal } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import { StartFailure } from '../../../core/start-failure';
import { missingAbilities } from '../checks/missing-abilities';
import { conflicts } from '../checks/release-problems';
import { publish } from '../publishing/publish';
import { readBuild, type Build, type BuildFiles } from '../publishing/read-build';
import { hasAllFiles } from '../publishing/release-files';
import { INSTALLATION } from '../release-actor';
import {
  findRelease,
  findRemote,
  liveOf,
  lockRegistry,
  readServing,
  type ReleaseName,
} from '../release-store';
import { changeRemote, withPromotion } from './change-remote';

/** The bundled releases that may replace what is live: never one that a team promoted. */
async function upgradesAmong(tx: Db, bundled: ReleaseName[], terminal: Terminal) {
  const upgrades = [];
  for (const name of bundled) {
    const remote = await findRemote(tx, name.remote);
    if (remote.lastBundled === name.release || liveOf(remote) === name.release) continue;
    if (remote.promotions[0]?.isBundled === false || remote.canary) {
      terminal.note(
        `${name.remote} stays on its team's release. To use this installation's: afiya release promote ${name.remote} ${name.release}`,
      );
    } else upgrades.push({ remote, release: await findRelease(tx, name) });
  }
  return upgrades;
}

/** Bundled releases were built together, so they go live together, or not at all. */
async function promoteBundled(
  core: Core,
  settings: ShopSettings,
  bundled: ReleaseName[],
  terminal: Terminal,
): Promise<void> {
  await core.db.transaction(async (tx) => {
    await lockRegistry(tx);
    const upgrades = await upgradesAmong(tx, bundled, terminal);
    for (const { remote, release } of upgrades) {
      const promotions = withPromotion(remote, { release: release.id, isBundled: true });
      const entry = { actor: INSTALLATION, action: 'promoted', release: release.id } as const;
      await changeRemote(core, tx, remote, { promotions, lastBundled: release.id }, entry);
    }
    for (const { release } of upgrades) {
      const [problem] = [
        ...(await conflicts(tx, release)),
        ...(await missingAbilities(tx, settings, release)),
      ];
      if (problem) throw new Refusal(409, 'incompatible_release', `${release.remote}: ${problem}`);
    }
  });
}

/** Says, for each release in use that the file store no longer has, what to do about it. */
async function lostReleases({ db, files }: Core): Promise<string[]> {
  const notes = [];
  for (const release of (await readServing(db)).serving) {
    if (await hasAllFiles(files, release)) continue;
    notes.push(
      `The file store has lost ${release.remote}'s release ${release.id}. Publish the same build again, or promote another.`,
    );
  }
  return notes;
}

async function eachBundled<Result>(
  folders: readonly string[],
  use: (files: BuildFiles) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const folder of folders) {
    try {
      results.push(await use(await readFolder(folder)));
    } catch (error) {
      const { message } = error as Error;
      throw new StartFailure(`The release in ${folder} cannot be used (${message}).`);
    }
  }
  return results;
}

export function readBundledBuilds(folders: readonly string[]): Promise<Build[]> {
  return eachBundled(folders, readBuild);
}

/** Publishing a build again also puts back any of its files that are missing. */
function publishBundled(core: Core): Promise<ReleaseName[]> {
  return eachBundled(core.config.bundledReleases, (files) => publish(core, INSTALLATION, files));
}

export function installBundledReleases(core: Core, settings: ShopSettings): void {
  core.onStart(async (terminal) => {
    await promoteBundled(core, settings, await publishBundled(core), terminal).catch(
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        terminal.note(`This installation's releases were not promoted. ${error.message}`);
      },
    );
    for (const note of await lostReleases(core)) terminal.note(note);
  });

  core.jobs.sweep('repair-releases', async () => {
    if ((await lostReleases(core)).length === 0) return;
    await publishBundled(core);
    for (const note of await lostReleases(core)) core.log.error(note);
  });
}
