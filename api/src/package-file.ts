import { fileURLToPath } from 'node:url';

/** A path inside this package. This file and the bundle, `dist/main.js`, lie equally deep. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
