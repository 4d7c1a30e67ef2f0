import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest } from '@afiya/contracts/releases/manifest';

export async function readManifest(folder: string): Promise<Manifest> {
  const file = join(folder, 'src/manifest.ts');
  // The query gets past the module cache, for a development server that reads it again.
  const { manifest } = (await import(`${pathToFileURL(file).href}?${Date.now()}`)) as {
    manifest?: Manifest;
  };
  if (!manifest) throw new Error(`${file} must export \`manifest\`.`);
  return manifest;
}
