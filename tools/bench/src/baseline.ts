import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './bench-shop';

/** Version 0.1.0, which the benchmarks compare with. */
const COMMIT = '1a5b862';

/** A built checkout of 0.1.0: the one that `AFIYA_BASELINE` names, or one that is made once and kept. */
export function baselineRoot(): string {
  if (process.env.AFIYA_BASELINE) return process.env.AFIYA_BASELINE;
  const folder = join(tmpdir(), `afiya-${COMMIT}`);
  const run = (program: string, ...words: string[]): unknown =>
    execFileSync(program, words, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  if (!existsSync(folder)) {
    execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, folder]);
    run('git', 'checkout', '--quiet', COMMIT);
  }
  run('npm', 'run', '--silent', 'build');
  return folder;
}
