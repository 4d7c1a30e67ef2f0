// What the npm scripts run. It is plain JavaScript with no dependency, because on a fresh clone
// nothing is installed or built yet.
import { resolve } from 'node:path';
import { ensureBuilt } from './build.js';
import { ensureChromium, ensureHeadlessChromium } from './chromium.js';
import { ensureInstalled } from './install.js';
import { ROOT, runNode, runNpm, SetupFailure } from './programs.js';

const [task = '', ...rest] = process.argv.slice(2);

/** @type {Record<string, () => unknown>} */
const TASKS = {
  build: () => ensureBuilt('everything'),

  prepare: () => ensureBuilt('everything'),

  async afiya() {
    // Other commands leave the built shop alone, since it may be running.
    const scope = ['remote', 'kit'].includes(rest[0] ?? '') ? 'kit' : 'command';
    ensureBuilt(rest[0] === 'start' ? 'everything' : scope);
    process.argv.splice(2, 1);
    await import(new URL('../cli/dist/main.js', import.meta.url).href);
  },

  async dev() {
    if (rest.includes('--help')) {
      return console.log(
        'Usage: npm run dev -- [REMOTE…] [--against URL]\nRuns the named remotes, or all, from source: in a demo shop, or in the pages of the shop at URL.',
      );
    }
    ensureBuilt('everything');
    await import(new URL('../build/bin/afiya-build.js', import.meta.url).href);
  },

  async bench() {
    ensureBuilt('everything');
    process.env.CHROMIUM_PATH = ensureChromium();
    process.argv.splice(2, 1);
    await import(new URL('../bench/bin/bench.js', import.meta.url).href);
  },

  async drill() {
    ensureBuilt('everything');
    if (rest.includes('upgrade')) process.env.CHROMIUM_PATH = ensureChromium();
    process.argv.splice(2, 1);
    await import(new URL('../bench/bin/drill.js', import.meta.url).href);
  },

  test() {
    ensureBuilt('everything');
    runNpm(['run', 'test:unit']);
    runNpm(['run', 'test:browser']);
  },

  browser() {
    ensureBuilt('everything');
    runNode(['node_modules/@playwright/test/cli.js', 'test', '--config', 'e2e', ...rest], {
      env: { CHROMIUM_PATH: ensureHeadlessChromium() },
    });
  },
};

// npm runs `prepare` to pack the shop, and to install it from git: both need the build. It also
// runs it after an install within a checkout, where each script builds what it needs.
const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const isOwnInstall = !['pack', 'publish'].includes(command) && resolve(project) === resolve(ROOT);
if (task === 'prepare' && isOwnInstall) process.exit(0);

try {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupFailure(`Afiya needs Node 20.19 or later. This is ${process.versions.node}.`);
  }
  const run = TASKS[task];
  if (!run) throw new SetupFailure(`The task is one of: ${Object.keys(TASKS).join(', ')}.`);
  ensureInstalled();
  await run();
} catch (error) {
  if (!(error instanceof SetupFailure)) throw error;
  console.error(error.message);
  process.exit(1);
}
