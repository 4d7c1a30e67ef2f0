import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Kit, KitTarball } from '@afiya/contracts/releases/kit';
import { Failure } from '../failure';
import type { KitSource } from './kit-source';

const KIT_FOLDER = 'kit';

type Versions = Record<string, string>;

interface ProjectPackage {
  dependencies?: Versions;
  devDependencies?: Versions;
}

const isTool = (name: string): boolean => ['@afiya/build', '@afiya/cli'].includes(name);

/** The project with the kit's versions. A package stays in the list where the team has put it. */
function withKit(project: ProjectPackage, kit: Kit): ProjectPackage {
  const lists = {
    dependencies: { ...project.dependencies },
    devDependencies: { ...project.devDependencies },
  };
  function set(name: string, version: string, isForDevelopment: boolean): void {
    const usual = isForDevelopment ? lists.devDependencies : lists.dependencies;
    (Object.values(lists).find((list) => name in list) ?? usual)[name] = version;
  }
  for (const { name, file } of kit.packages) set(name, `file:${KIT_FOLDER}/${file}`, isTool(name));
  for (const [name, version] of Object.entries(kit.dependencies)) set(name, version, false);
  for (const [name, version] of Object.entries(kit.dev_dependencies)) set(name, version, true);

  const sorted = (list: Versions): Versions =>
    Object.fromEntries(Object.entries(list).sort(([a], [b]) => a.localeCompare(b, 'en')));
  return {
    ...project,
    dependencies: sorted(lists.dependencies),
    devDependencies: sorted(lists.devDependencies),
  };
}

async function readChecked(source: KitSource, { file, integrity }: KitTarball): Promise<Buffer> {
  const content = await source.read(file);
  if (`sha512-${createHash('sha512').update(content).digest('base64')}` === integrity)
    return content;
  throw new Failure(`${file} arrived damaged, so nothing was changed. Try again.`);
}

async function readProject(file: string): Promise<ProjectPackage> {
  try {
    return JSON.parse(await readFile(file, 'utf8')) as ProjectPackage;
  } catch (error) {
    throw new Failure(`${file} cannot be read: ${(error as Error).message}`);
  }
}

/** Puts a kit into a project's `kit` folder and its package.json. Returns the packages that are new. */
export async function applyKit(folder: string, source: KitSource): Promise<string[]> {
  const { packages } = source.kit;
  const manifest = join(folder, 'package.json');
  const project = await readProject(manifest);
  const target = join(folder, KIT_FOLDER);

  // A file that is here already is kept, since the lockfile holds its hash.
  const missing = packages.filter(({ file }) => !existsSync(join(target, file)));
  const fetched = await Promise.all(
    missing.map(async (tarball) => [tarball.file, await readChecked(source, tarball)] as const),
  );
  await mkdir(target, { recursive: true });
  for (const [file, content] of fetched) await writeFile(join(target, file), content);
  await writeFile(manifest, `${JSON.stringify(withKit(project, source.kit), null, 2)}\n`);

  for (const file of await readdir(target)) {
    const isOutdated = /^afiya-.+\.tgz$/.test(file) && !packages.some((kept) => kept.file === file);
    if (isOutdated) await rm(join(target, file));
  }
  return missing.map(({ name }) => name);
}
