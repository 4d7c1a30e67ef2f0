import { basename } from 'node:path';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import { containerName, WEB_ENTRY } from '@afiya/contracts/releases/layout';
import { SHARED_MODULES } from '@afiya/contracts/releases/shared-modules';

export const FEDERATION_MANIFEST = 'web/mf-manifest.json';

function assetsOf(files: readonly string[]): object {
  const ofType = (extension: string): object => ({
    sync: files.filter((file) => file.endsWith(extension)).map((file) => basename(file)),
    async: [],
  });
  return { js: ofType('.js'), css: ofType('.css') };
}

/** The release in Module Federation's standard format, for other hosts and tools. */
export function federationManifest({ remote, requires, modules }: ReleaseDescription): object {
  const name = containerName(remote);
  const exposed = Object.entries(modules).filter(([, files]) => files.length > 0);
  return {
    id: name,
    name,
    metaData: {
      name,
      type: 'app',
      buildInfo: { buildVersion: '1.0.0', buildName: remote },
      remoteEntry: { name: basename(WEB_ENTRY), path: '', type: 'global' },
      types: { path: '', name: '', zip: '', api: '' },
      globalName: name,
      publicPath: 'auto',
    },
    shared: Object.entries(SHARED_MODULES).map(([module, { package: from }]) => ({
      id: `${name}:${module}`,
      name: module,
      version: requires[from]?.replace('^', ''),
      singleton: true,
      requiredVersion: requires[from],
      assets: assetsOf([]),
    })),
    remotes: [],
    exposes: exposed.map(([path, files]) => ({
      id: `${name}:${path.slice(2)}`,
      name: path.slice(2),
      assets: assetsOf(files),
      path,
    })),
  };
}
