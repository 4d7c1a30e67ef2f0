import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ListedChannel } from '@afiya/contracts/releases/channels';
import { Failure } from '../failure';
import { channelSource, GENERATED } from './channel-source';

export const TYPES_FOLDER = 'src/shared/teams';

const isGenerated = async (file: string): Promise<boolean> =>
  (await readFile(file, 'utf8').catch(() => '')).startsWith(GENERATED);

/** Writes a module for each team, and removes those of teams that have nothing live any more. */
export async function writeTypes(
  project: string,
  channels: readonly ListedChannel[],
): Promise<{ files: string[]; skipped: string[] }> {
  const folder = join(project, TYPES_FOLDER);
  const owners = new Set(
    channels.map(({ owner }) => owner).filter((name) => /^[\w-]+$/.test(name)),
  );
  const modules = [...owners].sort().map((name) => ({
    file: `${name}.ts`,
    ...channelSource(channels.filter(({ owner }) => owner === name)),
  }));
  const written = modules.flatMap(({ file, source }) => (source ? [{ file, source }] : []));

  for (const path of written.map(({ file }) => join(folder, file))) {
    if (existsSync(path) && !(await isGenerated(path)))
      throw new Failure(`${path} is your own file, and would be overwritten. Move it first.`);
  }
  await mkdir(folder, { recursive: true });
  for (const file of await readdir(folder)) {
    if (await isGenerated(join(folder, file))) await rm(join(folder, file));
  }
  for (const { file, source } of written) await writeFile(join(folder, file), source);
  return {
    files: written.map(({ file }) => `${TYPES_FOLDER}/${file}`),
    skipped: modules.flatMap(({ skipped }) => skipped),
  };
}
