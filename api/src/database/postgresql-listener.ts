import pg from 'pg';
import type { Log } from '../log';
import type { Database } from './database';

const RECONNECT_MS = 1000;

/** One connection that stays open to hear notifications, and comes back when it is lost. */
export function createListener(
  options: pg.ClientConfig,
  log: Log,
): Pick<Database, 'listen' | 'caughtUp' | 'close'> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;
  let lastPing: Promise<unknown> = Promise.resolve();

  async function listen(channel: string, hear: (message: string | null) => void): Promise<void> {
    const next = new pg.Client({ ...options, application_name: 'afiya-listener' });
    client = next;
    next.on('notification', ({ payload }) => hear(payload ?? ''));
    next.on('error', (err) => log.warn({ err }, 'Lost the connection that hears changes'));
    next.once('end', () => {
      if (closed) return;
      retry = setTimeout(() => {
        listen(channel, hear).then(
          () => hear(null),
          (err: unknown) => log.warn({ err }, 'Cannot hear changes yet'),
        );
      }, RECONNECT_MS);
    });
    await next.connect();
    await next.query(`listen ${next.escapeIdentifier(channel)}`);
  }

  return {
    listen,
    async caughtUp() {
      // While the connection is down there is nothing to wait for: its return tells every listener.
      lastPing = lastPing.then(() => client?.query('select 1')).catch(() => {});
      await lastPing;
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await client?.end();
    },
  };
}
