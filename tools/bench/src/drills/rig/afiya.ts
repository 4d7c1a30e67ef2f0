import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ROOT } from '../../bench-shop';

export const OPERATOR_TOKEN = 'operator-token-for-the-drills';

export type Variables = Record<string, string | undefined>;

export interface Afiya {
  url: string;
  apiUrl: string;
  /** The process that the command runs now: it starts a new one when one dies. */
  pidOf(part: 'api' | 'shell'): number | undefined;
  /** Sends SIGTERM, and waits for the end. */
  close(): Promise<void>;
}

/** `afiya start` with the sandbox on. DRILL_LOG=1 shows what it logs. */
export async function startAfiya(variables: Variables, only?: 'api' | 'shell'): Promise<Afiya> {
  const words = ['tools/cli/bin/afiya.js', 'start', '--json', ...(only ? ['--only', only] : [])];
  const child = spawn(process.execPath, words, {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', process.env.DRILL_LOG ? 'inherit' : 'ignore'],
    env: {
      PORT: '0',
      LOG_LEVEL: 'warn',
      AFIYA_SANDBOX: '1',
      AFIYA_OPERATOR_TOKEN: OPERATOR_TOKEN,
      ...variables,
    },
  });
  const ended = once(child, 'exit');
  const [line] = (await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(() => ['{}']),
  ])) as [string];
  const { url, api_url: apiUrl } = JSON.parse(line) as { url?: string; api_url: string };
  if (!url) throw new Error(`The shop did not start: ${line}`);

  return {
    url,
    apiUrl,
    pidOf(part) {
      const children = ['-P', String(child.pid), '-f', `/${part}/dist/`];
      return Number(spawnSync('pgrep', children, { encoding: 'utf8' }).stdout) || undefined;
    },
    async close() {
      child.kill();
      await ended;
    },
  };
}
