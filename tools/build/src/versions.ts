import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { FEDERATION_PACKAGE, SHARED_MODULES } from '@afiya/contracts/releases/shared-modules';

export function installedVersion(name: string, folder: string): string {
  // Not `require.resolve`: a package's `exports` may hide its package.json.
  const file = createRequire(join(folder, 'package.json'))
    .resolve.paths(name)
    ?.map((modules) => join(modules, name, 'package.json'))
    .find((candidate) => existsSync(candidate));
  if (!file) throw new Error(`${name} is not installed for ${folder}. Run npm install.`);
  const { version } = JSON.parse(readFileSync(file, 'utf8')) as { version: string };
  // The kit's packages end in a hash, which says nothing of what they work with.
  return version.replace(/\+.*/, '');
}

/** The versions of the run-time packages that a build in this folder is made against. */
export function sharedVersions(folder: string): Record<string, string> {
  const names = Object.values(SHARED_MODULES).map((shared) => shared.package);
  return {
    ...Object.fromEntries(names.map((name) => [name, installedVersion(name, folder)])),
    [FEDERATION_PACKAGE]: installedVersion(FEDERATION_PACKAGE, import.meta.dirname),
  };
}
