import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { KIT_INDEX, type Kit } from '@afiya/contracts/releases/kit';
import { SHARED_MODULES } from '@afiya/contracts/releases/shared-modules';
import { readFolder } from '@afiya/serving/read-folder';
import { build } from 'esbuild';
import { programOptions } from '../program/build-program';
import { buildShell } from '../shell/build-shell';
import { installedVersion } from '../versions';
import { pack, packedManifest, readPackageJson, shortHash, type Files } from './pack';

/** They travel as source, so a project compiles exactly what the bundled remotes do. */
const SOURCE_PACKAGES = ['contracts', 'platform', 'shared-ui', 'tools/build'];

const NOT_PACKED = /^(node_modules\/|\.turbo\/|package\.json$)|\.test\./;
const ONLY_FOR_A_CHECKOUT = /^tools\/build\/(eslint\/|src\/(kit\/|program\/|shell\/|dev\/run-dev))/;

const PROJECT_TOOLS = [
  '@testing-library/dom',
  '@testing-library/jest-dom',
  '@testing-library/react',
  '@testing-library/user-event',
  '@types/jest',
  '@types/node',
  '@types/react',
  '@types/react-dom',
  'jest',
  'typescript',
];

async function sourceOf(folder: string, workspace: string): Promise<Files> {
  const files = await readFolder(folder);
  const isPacked = (path: string): boolean =>
    !NOT_PACKED.test(path) && !ONLY_FOR_A_CHECKOUT.test(`${workspace}/${path}`);
  return new Map([...files].filter(([path]) => isPacked(path)));
}

async function teamCommand(folder: string): Promise<Files> {
  const options = { ...programOptions(folder, ['team']), splitting: false, sourcemap: false };
  const { outputFiles } = await build({
    ...options,
    banner: { js: '#!/usr/bin/env node' },
    write: false,
  });
  return new Map(outputFiles.map(({ contents }) => ['bin/afiya.js', Buffer.from(contents)]));
}

async function developmentShell(folder: string, scratch: string): Promise<Files> {
  await buildShell(folder, scratch, 'standalone');
  const files = await readFolder(scratch);
  await rm(scratch, { recursive: true });
  return files;
}

function versionsIn(folder: string, names: string[]): Record<string, string> {
  const fromNpm = names.filter((name) => !name.startsWith('@afiya/'));
  return Object.fromEntries(fromNpm.map((name) => [name, installedVersion(name, folder)]));
}

/** Packs into `dist` what the shop hands out to teams, and lists it in `kit.json`. */
export async function buildKit(folder: string): Promise<void> {
  const at = (path: string): string => join(folder, '../..', path);
  const output = join(folder, 'dist');
  await rm(output, { recursive: true, force: true });
  await mkdir(output);

  const licence = await readFile(at('LICENSE'));
  const packFolder = async (workspace: string, files: Promise<Files>, changes = {}) => {
    const content = (await files).set('LICENSE', licence);
    return pack({ ...(await packedManifest(at(workspace))), ...changes }, content, output);
  };
  const [shell, ...packages] = await Promise.all([
    packFolder('shell', developmentShell(at('shell'), join(output, 'shell')), { dependencies: {} }),
    packFolder('tools/cli', teamCommand(at('tools/cli')), { bin: { afiya: 'bin/afiya.js' } }),
    ...SOURCE_PACKAGES.map((workspace) =>
      packFolder(workspace, sourceOf(at(workspace), workspace)),
    ),
  ]);

  const supplied = Object.values(SHARED_MODULES).map((shared) => shared.package);
  const forProjects = {
    packages,
    dependencies: versionsIn(at('shell'), [...supplied, 'zod']),
    dev_dependencies: versionsIn(at('.'), PROJECT_TOOLS),
  };
  const { version } = await readPackageJson(at('.'));
  const kit: Kit = {
    version: `${version}+${shortHash(JSON.stringify(forProjects))}`,
    ...forProjects,
    shell: { file: shell.file, integrity: shell.integrity },
  };
  await writeFile(join(output, KIT_INDEX), `${JSON.stringify(kit, null, 2)}\n`);
}
