import { once } from 'node:events';
import { mkdir, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomToken, sha256 } from '../secrets';
import { StartFailure } from '../start-failure';

export type Unlock = () => Promise<void>;

/**
 * Claims a folder by listening on a socket. The system closes the socket however the process
 * ends, so a claim that nobody answers is known to be stale, with no time-out and no process id.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const claim = await (process.platform === 'win32' ? claimPipe(folder) : claimSocket(folder));
  if (claim) return claim;
  throw new StartFailure(
    `The data folder ${folder} is in use by another Afiya process. ` +
      'Stop that one, or set AFIYA_DATA to another folder.',
  );
}

async function claimPipe(folder: string): Promise<Unlock | null> {
  const server = await listen(`\\\\.\\pipe\\afiya-${sha256(await realpath(folder))}`).catch(
    () => null,
  );
  return server && (async () => void server.close());
}

/** Each claimant listens first and looks for rivals second, so two can never both win. */
async function claimSocket(folder: string): Promise<Unlock | null> {
  const claims = join(folder, 'lock');
  const mine = randomToken().slice(0, 12);
  // A socket's path may have only about 100 bytes, so the folder is reached by a short link.
  const shortcut = join(tmpdir(), `afiya-${mine}`);
  await mkdir(claims, { recursive: true });
  await symlink(claims, shortcut);
  try {
    const server = await listen(join(shortcut, mine));
    const unlock = async () => {
      server.close();
      await rm(join(claims, mine), { force: true });
    };
    const rivals = (await readdir(claims)).filter((name) => name !== mine);
    const alive = await Promise.all(rivals.map((name) => answers(join(shortcut, name))));
    if (alive.includes(true)) return await unlock().then(() => null);
    await Promise.all(rivals.map((name) => rm(join(claims, name), { force: true })));
    return unlock;
  } finally {
    await rm(shortcut);
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, 'listening');
  return server.unref();
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return !['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(code);
  } finally {
    socket.destroy();
  }
}
