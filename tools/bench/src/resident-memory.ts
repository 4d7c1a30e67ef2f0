import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Of these processes and their children, such as the shell's renderers. */
export async function residentBytes(...ids: number[]): Promise<number> {
  const which = ['-p', ids.join(), '--ppid', ids.join()];
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', ...which]);
  return stdout.split('\n').reduce((sum, kibibytes) => sum + Number(kibibytes) * 1024, 0);
}
