import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, runNode } from './programs.js';

const NOT_SOURCE = /^(\.|node_modules$|dist$)|\.test\./;

const PARTS = {
  command: [join('tools', 'cli')],
  kit: [join('tools', 'cli'), join('tools', 'kit')],
};

/** @type {(folder: string) => string[]} */
function workspacesIn(folder) {
  return readdirSync(join(ROOT, folder))
    .map((name) => join(folder, name))
    .filter((path) => path !== 'e2e' && existsSync(join(ROOT, path, 'package.json')));
}

/** @type {(path: string) => string[]} */
function listing(path) {
  const stat = statSync(join(ROOT, path));
  if (!stat.isDirectory()) return [`${path} ${stat.size} ${stat.mtimeMs}`];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => listing(join(path, name)));
}

/** @type {(folder: string) => { scripts?: { build?: string }, afiya?: { bundledRemotes: string[] } }} */
const packageOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));

/**
 * A remote that the shop does not come with is its team's to build, and cannot stop a start.
 *
 * @type {(workspace: string) => boolean}
 */
function isOfTheShop(workspace) {
  return (
    !workspace.startsWith('mfe-') ||
    Boolean(packageOf('.').afiya?.bundledRemotes.includes(workspace))
  );
}

/**
 * Has turbo build what has changed. When no source file has, turbo is not even asked: it would write
 * the same files again, under a shop that may be running on them.
 *
 * @param {'everything' | keyof typeof PARTS} scope
 */
export function ensureBuilt(scope) {
  const workspaces = [...workspacesIn('.'), ...workspacesIn('tools')].filter(isOfTheShop);
  const buildable = workspaces.filter((workspace) => packageOf(workspace).scripts?.build);
  const sources = [...workspaces, 'package-lock.json', 'tsconfig.base.json'].flatMap(listing);
  const fingerprint = createHash('sha256').update(sources.join('\n')).digest('hex');
  /** @type {(workspace: string) => string} */
  const stampOf = (workspace) => join(ROOT, workspace, '.turbo/built-from');

  const stale = (scope === 'everything' ? buildable : PARTS[scope]).filter(
    (workspace) =>
      !existsSync(join(ROOT, workspace, 'dist')) ||
      !existsSync(stampOf(workspace)) ||
      readFileSync(stampOf(workspace), 'utf8') !== fingerprint,
  );
  if (stale.length === 0) return;

  console.error('Building…');
  for (const workspace of stale) {
    rmSync(stampOf(workspace), { force: true });
    // turbo restores a cached build over whatever is there, which would leave old chunks behind.
    rmSync(join(ROOT, workspace, 'dist'), { recursive: true, force: true });
  }
  const filters = stale.map((workspace) => `--filter=./${workspace}`);
  runNode(['node_modules/turbo/bin/turbo', 'run', 'build', '--concurrency=3', ...filters], {
    env: {
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_TELEMETRY_MESSAGE_DISABLED: '1',
      DO_NOT_TRACK: '1',
    },
    aside: true,
  });
  for (const workspace of stale) {
    mkdirSync(dirname(stampOf(workspace)), { recursive: true });
    writeFileSync(stampOf(workspace), fingerprint);
  }
}
