import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export class SetupFailure extends Error {}

/**
 * @typedef {object} RunOptions
 * @property {NodeJS.ProcessEnv} [env]
 * @property {boolean} [aside] Prints to standard error, leaving standard output to the command.
 */

/**
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(program, args, { env, aside } = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', aside ? 2 : 'inherit', 'inherit'],
  });
  if (status === 0) return;
  throw new SetupFailure(`\`${[program, ...args].join(' ')}\` failed. ${error?.message ?? ''}`);
}

/** @type {(args: string[], options?: RunOptions) => void} */
export const runNode = (args, options) => run(process.execPath, args, options);

/** @type {(args: string[], options?: RunOptions) => void} */
export function runNpm(args, options) {
  // On Windows npm is a batch file, so its script is run instead where npm has named it.
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) runNode([script, ...args], options);
  else run('npm', args, options);
}
