import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listChannels } from '@afiya/contracts/releases/channels';
import type { Command } from 'commander';
import { Failure } from '../failure';
import { callShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';
import { applyKit } from './apply-kit';
import { kitInFolder, kitOfShop } from './kit-source';
import { writeTypes } from './write-types';

interface ProjectOptions extends JsonOption {
  readonly dir: string;
}

interface UpdateOptions extends ProjectOptions {
  readonly install: boolean;
  readonly offline?: boolean;
}

function projectFolder({ dir }: ProjectOptions): string {
  const folder = resolve(dir);
  if (existsSync(join(folder, 'src/manifest.ts'))) return folder;
  throw new Failure(
    `${folder} is not a remote's project: it has no src/manifest.ts. Go to the project, or name it with --dir.`,
  );
}

/** Read as text, since this command cannot run TypeScript. */
function ownName(folder: string): string | undefined {
  const manifest = readFileSync(join(folder, 'src/manifest.ts'), 'utf8');
  return /\bremote:\s*['"]([\w-]+)['"]/.exec(manifest)?.[1];
}

function npmInstall(folder: string): void {
  // Through a shell, because on Windows npm is a batch file. Standard output is left to `--json`.
  const { status } = spawnSync('npm install', {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Failure(`The kit is in place, but npm install failed in ${folder}.`);
}

/** `ownKit` is the folder of the kit that came with this command, if it is a whole shop's. */
export function addKitCommands(program: Command, ownKit?: string): void {
  const kit = program.command('kit').description("keep a team's project in step with a shop");
  const inProject = (name: string): Command =>
    withJson(kit.command(name)).option('--dir <folder>', "the project's folder", '.');

  const update = inProject('update')
    .description("take the shop's kit, and its versions of React and the tools")
    .option('--no-install', 'do not run npm install')
    .action(async (options: UpdateOptions) => {
      const folder = projectFolder(options);
      const source = await (ownKit && options.offline ? kitInFolder(ownKit) : kitOfShop());
      const updated = await applyKit(folder, source);
      if (options.install) npmInstall(folder);
      const { version } = source.kit;
      const changes = updated.length > 0 ? `Updated ${updated.join(', ')}. ` : '';
      print(options, { version, updated }, `${changes}The project has kit ${version}.`);
    });
  if (ownKit) update.option('--offline', "take this installation's kit, and ask no shop");

  inProject('types')
    .description("write other teams' live events, slots and slices as TypeScript")
    .action(async (options: ProjectOptions) => {
      const folder = projectFolder(options);
      const { data } = await callShop(listChannels, {});
      const own = ownName(folder);
      const written = await writeTypes(
        folder,
        data.filter(({ owner }) => owner !== own),
      );
      const lines = [
        ...written.files.map((file) => `Wrote ${file}`),
        ...written.skipped.map((reason) => `Left out ${reason}`),
      ];
      print(options, written, lines.join('\n'));
    });
}
