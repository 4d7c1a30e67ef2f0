import { execFile, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const COMMAND = 'tools/cli/bin/afiya.js';
const TOKEN = 'operator-token-for-benchmarks';

export interface BenchShop {
  readonly url: string;
  /** The API's own port, behind the shell. */
  readonly apiUrl: string;
  readonly processes: { shell: number; api: number };
  /** Runs the `afiya` command against it. */
  afiya(...words: string[]): Promise<unknown>;
  /** A POST unless another method is named, or a GET if there is no body. */
  operator<Answer>(path: string, body?: object, method?: string): Promise<Answer>;
  /** The bytes in use on a process's heap, after collecting its garbage. */
  heapOf(process: 'shell' | 'api'): Promise<number>;
  close(): Promise<void>;
}

/** A demo shop on loopback, in a temporary folder, started from the checkout at `root` as a merchant would. */
export async function openBenchShop(
  variables: Record<string, string> = {},
  root = ROOT,
): Promise<BenchShop> {
  const { AFIYA_OPERATOR_TOKEN: token = TOKEN } = variables;
  const folder = await mkdtemp(join(tmpdir(), 'afiya-bench-'));
  const probe = new URL('../memory-probe.js', import.meta.url).href;
  const child = spawn(process.execPath, [COMMAND, 'start', '--demo', '--json'], {
    cwd: root,
    env: {
      PORT: '0',
      AFIYA_DATA: folder,
      AFIYA_OPERATOR_TOKEN: TOKEN,
      NODE_OPTIONS: `--import=${probe}`,
      ...variables,
    },
  });
  const abandon = () => child.kill();
  process.once('exit', abandon);
  const log = createInterface(child.stderr);
  const [line] = (await once(createInterface(child.stdout), 'line')) as [string];
  const started = JSON.parse(line) as { url?: string; api_url: string } & Pick<
    BenchShop,
    'processes'
  >;
  const { url } = started;
  if (!url) throw new Error(`The shop did not start: ${line}`);

  return {
    url,
    apiUrl: started.api_url,
    processes: started.processes,
    afiya: (...words) =>
      promisify(execFile)(process.execPath, [COMMAND, ...words], {
        cwd: root,
        env: { AFIYA_URL: url, AFIYA_OPERATOR_TOKEN: token },
      }),
    async operator<Answer>(path: string, body?: object, method = body ? 'POST' : 'GET') {
      const isFile = body instanceof Uint8Array;
      const headers = {
        authorization: `Bearer ${token}`,
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
      };
      const answer = await fetch(url + path, {
        method,
        headers,
        body: isFile ? new Uint8Array(body) : JSON.stringify(body),
      });
      if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
      return (await answer.json()) as Answer;
    },
    async heapOf(name) {
      const lines = on(log, 'line') as AsyncIterable<[string]>;
      process.kill(started.processes[name], 'SIGUSR2');
      let [total, expected] = [0, 1];
      for await (const [text] of lines) {
        if (!text.startsWith('memory ')) continue;
        const { heap, children } = JSON.parse(text.slice(7)) as { heap: number; children: number };
        [total, expected] = [total + heap, expected + children - 1];
        if (expected === 0) return total;
      }
      throw new Error('The shop ended');
    },
    async close() {
      process.off('exit', abandon);
      child.kill();
      await once(child, 'close');
      await rm(folder, { recursive: true });
    },
  };
}
