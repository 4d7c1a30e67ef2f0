import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../free-port';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

export interface Postgresql {
  url: string;
  /** `immediate` is a crash: the next start replays the log. */
  restart(mode: 'fast' | 'immediate'): Promise<unknown>;
  /** Starts it if it has ended by itself, as a service manager would. Says whether it had. */
  revive(): Promise<boolean>;
  close(): Promise<unknown>;
}

/** A server of the drill's own on loopback, which syncs its commits. */
export async function openPostgresql(parent: string): Promise<Postgresql> {
  const program = existsSync(DEBIAN)
    ? join(DEBIAN, readdirSync(DEBIAN).sort()[0] ?? '', 'bin/pg_ctl')
    : 'pg_ctl';
  const folder = join(parent, 'postgresql');
  await mkdir(folder);
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) await chown(folder, NOBODY, NOBODY);
  const control = (...words: string[]) =>
    promisify(execFile)(program, [...words, '-s', '-D', folder], { cwd: '/', ...owner });

  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=on`;
  const starting = ['-w', '-l', '/dev/null', '-o', settings];
  await control('init', '-o', '-U postgres -A trust -E UTF8 --locale=C.UTF-8 --no-sync');
  await control('start', ...starting);
  const isRunning = () => control('status').then(Boolean, () => false);

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    restart: (mode) => control('restart', '-m', mode, ...starting),
    revive: async () => !(await isRunning()) && Boolean(await control('start', ...starting)),
    close: async () => (await isRunning()) && control('stop', '-m', 'immediate'),
  };
}
