import { existsSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNpm } from './programs.js';

// npm writes this last, so an interrupted install does not leave one.
const RECORD = join(ROOT, 'node_modules/.package-lock.json');

export function ensureInstalled() {
  const isThere = existsSync(RECORD);
  if (isThere && statSync(RECORD).mtimeMs >= statSync(join(ROOT, 'package-lock.json')).mtimeMs)
    return;

  console.error(isThere ? 'Updating packages…' : 'Installing packages. This takes about a minute…');
  // No dependency needs its install script.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'];
  runNpm([isThere ? 'install' : 'ci', ...flags], { aside: true });
  utimesSync(RECORD, new Date(), new Date());
}
