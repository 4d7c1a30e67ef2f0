import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Installs what only a benchmark needs outside the project, once, and gives the folder. */
export function installOutside(name: string, packages: string[]): string {
  const folder = join(tmpdir(), `afiya-bench-${name}`);
  if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return folder;
  console.log(`  Installing ${packages.join(' and ')} in ${folder}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}');
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', '--prefix', folder, ...flags, ...packages], { cwd: folder });
  return folder;
}
