import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runNode, SetupFailure } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @type {(names: string[]) => string | undefined} */
function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Chromium with no window code: the same engine, for two thirds of the work. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** @type {(name: string) => boolean} Whether this is root on Debian, and so it was installed. */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  console.error(`Installing Debian's ${name}…`);
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', name], { env });
  return true;
}

/** The browser for the tests: the headless shell where it can be had, or else a whole Chromium. */
export function ensureHeadlessChromium() {
  if (process.env.CHROMIUM_PATH) return ensureChromium();
  if (!findOnPath([HEADLESS_SHELL])) installFromDebian(HEADLESS_SHELL);
  return findOnPath([HEADLESS_SHELL]) ?? ensureChromium();
}

/**
 * A whole Chromium: the one in `CHROMIUM_PATH`, one on the PATH, or one installed now.
 *
 * @returns {string} Its path, or nothing for Playwright's own.
 */
export function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen))
    throw new SetupFailure(`CHROMIUM_PATH: ${chosen} does not exist.`);
  const found = chosen || findOnPath(NAMES);
  if (found) return found;

  if (installFromDebian('chromium')) return findOnPath(NAMES) ?? '';
  // It does nothing when the browser is there already.
  runNode(['node_modules/@playwright/test/cli.js', 'install', 'chromium']);
  return '';
}
