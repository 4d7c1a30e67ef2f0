import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { remoteNameSchema } from '@afiya/contracts/releases/description';
import { filesIn } from '@afiya/serving/read-folder';
import type { Command } from 'commander';
import { Failure } from '../failure';
import { KIT_FOLDER, ROOT } from '../installation';
import { applyKit } from '../kit/apply-kit';
import { kitInFolder } from '../kit/kit-source';
import { print, withJson, type JsonOption } from '../output';

const TEMPLATES = join(ROOT, 'tools/cli/templates');

/** What a new repository often starts with. The team's own are kept. */
const OPTIONAL = new Set(['README.md', '.gitignore']);

/** What the template's `{{…}}` stand for. Versions are the shell's, which will supply the packages. */
async function valuesFor(name: string): Promise<Record<string, string>> {
  const shell = await readFile(join(ROOT, 'shell/package.json'), 'utf8');
  const { dependencies } = JSON.parse(shell) as { dependencies: Record<string, string> };
  const title = name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
  return { ...dependencies, name, title };
}

/** Writes a remote's source, and the files around it that a workspace or a project needs. */
async function scaffold(
  name: string,
  kind: 'workspace' | 'project',
  folder: string,
): Promise<void> {
  const values = await valuesFor(name);
  const files = new Map<string, string>();
  for (const template of ['remote', kind]) {
    for await (const [source, content] of filesIn(join(TEMPLATES, template))) {
      const path = source.replace(/\.template$/, '').replace(/^dot-/, '.');
      const target = join(folder, path);
      if (existsSync(target) && OPTIONAL.has(path)) continue;
      if (existsSync(target)) throw new Failure(`${target} exists already.`);
      const text = content.toString();
      files.set(
        target,
        text.replace(/\{\{([\w@/-]+)\}\}/g, (_, key: string) => values[key] ?? ''),
      );
    }
  }
  try {
    for (const [target, text] of files) {
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, text);
    }
  } catch (error) {
    throw new Failure(`${folder} cannot be written: ${(error as Error).message}`);
  }
}

async function createWorkspace(name: string, folder: string): Promise<string[]> {
  if (existsSync(folder)) throw new Failure(`${folder} exists already.`);
  await scaffold(name, 'workspace', folder);
  return [
    'npm install',
    `npm run dev -- ${name}`,
    `npm run build -w mfe-${name}`,
    `npm run afiya -- release publish mfe-${name}/dist`,
  ];
}

async function createProject(name: string, folder: string): Promise<string[]> {
  const kit = await kitInFolder(KIT_FOLDER);
  await scaffold(name, 'project', folder);
  await applyKit(folder, kit);
  return [
    `cd ${folder}`,
    'npm install',
    "npm run dev -- --against <the shop's address>",
    'npm run build',
    'npx afiya release publish dist',
  ];
}

async function createRemote(name: string, options: JsonOption & { dir?: string }): Promise<void> {
  const problem = remoteNameSchema.safeParse(name).error?.issues[0];
  if (problem) throw new Failure(`${problem.message}.`);
  if (options.dir === '') throw new Failure('--dir needs a folder.');

  const folder = resolve(options.dir ?? `mfe-${name}`);
  const steps = await (options.dir ? createProject : createWorkspace)(name, folder);
  const headline = `Created ${options.dir ?? `mfe-${name}`}, with a page at /${name}, a footer link and a test. Next:`;
  print(options, { remote: name, folder }, [headline, ...steps].join('\n  '));
}

export function addRemoteCommands(program: Command): void {
  withJson(program.command('remote').description('work on remotes').command('create <name>'))
    .description('scaffold a remote: a project of its own, or ./mfe-<name> in a checkout')
    .option('--dir <folder>', 'make a project there that needs no checkout of the shop')
    .action(createRemote);
}
