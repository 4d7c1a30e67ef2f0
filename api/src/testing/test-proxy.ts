import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between a process and its PostgreSQL, to break the way there and nobody else's. */
export interface Relay {
  url: string;
  /** Ends every connection, and refuses new ones until `mend`, as a restart does. */
  cut(): void;
  mend(): void;
  /** The open connections stay open and carry nothing more, as after a failover. */
  silence(): void;
  close(): void;
}

export async function relayTo(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let isCut = false;

  const server = createServer((near) => {
    if (isCut) return void near.resetAndDestroy();
    const far = connect(target);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => [near, far].map((each) => each.destroy()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.searchParams.delete('host');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: url.href,
    cut,
    mend: () => void (isCut = false),
    silence: () => sockets.forEach((socket) => socket.unpipe()),
    close() {
      cut();
      server.close();
    },
  };
}
