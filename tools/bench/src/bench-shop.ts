import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const TOKEN = 'operator-token-for-benchmarks';

export interface BenchShop {
  readonly url: string;
  operator<Answer>(path: string, body: object): Promise<Answer>;
  /** The bytes in use on a process's heap, after collecting its garbage. */
  heapOf(process: 'shell' | 'api'): Promise<number>;
  close(): Promise<void>;
}

/** A demo shop on loopback, in a temporary folder, started as a merchant would. */
export async function openBenchShop(): Promise<BenchShop> {
  const folder = await mkdtemp(join(tmpdir(), 'afiya-bench-'));
  const probe = new URL('../memory-probe.js', import.meta.url).href;
  const child = spawn(process.execPath, ['tools/cli/bin/afiya.js', 'start', '--demo', '--json'], {
    cwd: ROOT,
    env: {
      PORT: '0',
      AFIYA_DATA: folder,
      AFIYA_OPERATOR_TOKEN: TOKEN,
      NODE_OPTIONS: `--import=${probe}`,
    },
  });
  process.once('exit', () => child.kill());
  const log = createInterface(child.stderr);
  const [line] = (await once(createInterface(child.stdout), 'line')) as [string];
  const started = JSON.parse(line) as { url?: string; processes: { shell: number; api: number } };
  const { url } = started;
  if (!url) throw new Error(`The shop did not start: ${line}`);

  return {
    url,
    async operator<Answer>(path: string, body: object) {
      const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
      const answer = await fetch(url + path, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
      return (await answer.json()) as Answer;
    },
    async heapOf(name) {
      const lines = on(log, 'line') as AsyncIterable<[string]>;
      process.kill(started.processes[name], 'SIGUSR2');
      for await (const [text] of lines) {
        if (text.startsWith('memory ')) return (JSON.parse(text.slice(7)) as { heap: number }).heap;
      }
      throw new Error('The shop ended');
    },
    async close() {
      child.kill();
      await once(child, 'close');
      await rm(folder, { recursive: true });
    },
  };
}
