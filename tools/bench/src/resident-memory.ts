import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

async function bytesOf(measure: 'rss' | 'pss', ids: number[]): Promise<number> {
  const which = ['-p', ids.join(), '--ppid', ids.join()];
  const { stdout } = await promisify(execFile)('ps', ['-o', `${measure}=`, ...which]);
  return stdout.split('\n').reduce((sum, kibibytes) => sum + Number(kibibytes) * 1024, 0);
}

/** Of these processes and their children, such as the shell's renderers. */
export const residentBytes = (...ids: number[]): Promise<number> => bytesOf('rss', ids);

/** The same, but memory that processes share, such as Node's own code, is divided among them. */
export const proportionalBytes = (...ids: number[]): Promise<number> => bytesOf('pss', ids);
