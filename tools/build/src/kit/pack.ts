import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import type { Kit } from '@afiya/contracts/releases/kit';
import { pack as createArchive } from 'tar-stream';
import { installedVersion } from '../versions';

export type Files = Map<string, Buffer>;

export interface PackageJson {
  name: string;
  version: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  [field: string]: unknown;
}

export const shortHash = (text: string | Buffer): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 10);

export async function readPackageJson(folder: string): Promise<PackageJson> {
  return JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as PackageJson;
}

/**
 * A workspace's package.json as a project gets it. Its dependencies are pinned to those that it was
 * tested with. Ours are left out, or npm might look for them in a registry: a project names them all.
 */
export async function packedManifest(folder: string): Promise<PackageJson> {
  const { scripts, devDependencies, dependencies = {}, ...rest } = await readPackageJson(folder);
  const fromNpm = Object.keys(dependencies).filter((name) => !name.startsWith('@afiya/'));
  return {
    ...rest,
    dependencies: Object.fromEntries(fromNpm.map((name) => [name, installedVersion(name, folder)])),
  };
}

/** Writes a tarball as npm reads them. The same files always give the same name and version. */
export async function pack(
  manifest: PackageJson,
  files: Files,
  output: string,
): Promise<Kit['packages'][number]> {
  const entries = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const listing = entries.map(([path, content]) => [path, shortHash(content)]);
  const hash = shortHash(JSON.stringify([manifest, listing]));
  const version = `${manifest.version}+${hash}`;
  entries.unshift(['package.json', Buffer.from(JSON.stringify({ ...manifest, version }, null, 2))]);

  const archive = createArchive();
  for (const [path, content] of entries) {
    const mode = path.startsWith('bin/') ? 0o755 : 0o644;
    archive.entry({ name: `package/${path}`, mode, mtime: new Date('2000-01-01') }, content);
  }
  archive.finalize();
  const tarball = await buffer(archive.pipe(createGzip()));

  const file = `${manifest.name.slice(1).replace('/', '-')}-${manifest.version}-${hash}.tgz`;
  await writeFile(join(output, file), tarball);
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
  return { name: manifest.name, version, file, integrity };
}
