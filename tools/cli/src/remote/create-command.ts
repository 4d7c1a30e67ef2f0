import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { remoteNameSchema } from '@afiya/contracts/releases/description';
import type { Command } from 'commander';
import { Failure } from '../failure';
import { ROOT } from '../installation';
import { print, withJson, type JsonOption } from '../output';

const TEMPLATE = join(ROOT, 'tools/cli/templates/remote');

/** What the template's `{{…}}` stand for. Versions are the shell's, which will supply the packages. */
async function valuesFor(name: string): Promise<Record<string, string>> {
  const shell = await readFile(join(ROOT, 'shell/package.json'), 'utf8');
  const { dependencies } = JSON.parse(shell) as { dependencies: Record<string, string> };
  const title = name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
  return { ...dependencies, name, title };
}

async function createRemote(name: string, options: JsonOption): Promise<void> {
  const problem = remoteNameSchema.safeParse(name).error?.issues[0];
  if (problem) throw new Failure(`${problem.message}.`);
  const folder = `mfe-${name}`;
  if (existsSync(folder)) throw new Failure(`${resolve(folder)} exists already.`);

  const values = await valuesFor(name);
  for (const entry of await readdir(TEMPLATE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const target = join(folder, relative(TEMPLATE, source).replace(/\.template$/, ''));
    const text = await readFile(source, 'utf8');
    await mkdir(dirname(target), { recursive: true });
    await writeFile(
      target,
      text.replace(/\{\{([\w@/-]+)\}\}/g, (_, key: string) => values[key] ?? ''),
    );
  }

  const steps = [
    `Created ${folder}, with a page at /${name}, a footer link and a test. Next:`,
    '  npm install',
    `  npm run dev -- ${name}`,
    `  npm run build -w ${folder}`,
    `  npm run afiya -- release publish ${folder}/dist`,
  ];
  print(options, { remote: name, folder: resolve(folder) }, steps.join('\n'));
}

export function addRemoteCommands(program: Command): void {
  withJson(program.command('remote').description('work on remotes').command('create <name>'))
    .description('scaffold a remote in ./mfe-<name>, at the top of a checkout')
    .action(createRemote);
}
