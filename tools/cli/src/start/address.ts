import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { Failure } from '../failure';

/** A shop that was stopped a moment ago may still be letting go of its port. */
const TRIES = 10;
const PAUSE_MS = 200;

export interface Address {
  readonly host: string;
  readonly port: number;
}

function tryListening({ host, port }: Address): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().once('error', reject);
    server.listen(port, host, () => {
      const { port: bound } = server.address() as AddressInfo;
      server.close(() => resolve(bound));
    });
  });
}

/** Checks `HOST` and `PORT` before anything slow begins. Port 0 becomes a free one. */
export async function claimAddress({ HOST, PORT }: NodeJS.ProcessEnv): Promise<Address> {
  const host = HOST || '127.0.0.1';
  const port = Number(PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new Failure('PORT: Must be a whole number from 0 to 65535.');
  }
  for (let attempt = 1; ; attempt += 1) {
    try {
      return { host, port: await tryListening({ host, port }) };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') {
        throw new Failure(
          `Cannot listen on ${host}, port ${port} (${message}). Check HOST and PORT.`,
        );
      }
      if (attempt === TRIES) {
        const other = port === 3001 ? 3002 : 3001;
        throw new Failure(
          `Port ${port} is already in use on ${host}. Stop what is using it, or choose another, as with PORT=${other}.`,
        );
      }
      await pause(PAUSE_MS);
    }
  }
}

/** The URL at which this machine reaches that address. */
export function localUrl({ host, port }: Address): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}
