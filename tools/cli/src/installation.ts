import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface RootPackage {
  version: string;
  afiya: { bundledRemotes: string[] };
}

/** The top of the checkout, or of the installed package. */
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const rootPackage = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as RootPackage;

export const VERSION = rootPackage.version;
export const API_PROGRAM = join(ROOT, 'api/dist/main.js');
export const RESTORE_PROGRAM = join(ROOT, 'api/dist/restore.js');
export const CHECK_UPGRADE_PROGRAM = join(ROOT, 'api/dist/check-upgrade.js');
export const SHELL_PROGRAM = join(ROOT, 'shell/dist/server/main.js');
export const KIT_FOLDER = join(ROOT, 'tools/kit/dist');
export const BUNDLED_RELEASES = rootPackage.afiya.bundledRemotes.map((folder) =>
  join(ROOT, folder, 'dist'),
);
