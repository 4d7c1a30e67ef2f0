import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../bench-shop';

/** Runs the configuration that the docs give, with each of its ports swapped for a free one. */
export async function openNginx(
  folder: string,
  ports: Record<string, number>,
): Promise<{ close(): Promise<unknown> }> {
  const documented = await readFile(join(ROOT, 'docs/operator/nginx.conf'), 'utf8');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; worker_rlimit_nofile 16384;
    events { worker_connections 8192; }
    http {
      ${scratch.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${documented.replace(/(?<=127\.0\.0\.1:)\d+/g, (port) => String(ports[port]))}
    }`,
  );
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', process.env.DRILL_LOG ? 'inherit' : 'ignore'],
  });
  const ended = once(child, 'exit');
  await Promise.race([once(child, 'spawn'), ended]);
  return { close: () => (child.kill(), ended) };
}
