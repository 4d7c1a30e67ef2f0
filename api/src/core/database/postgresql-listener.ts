import pg from 'pg';
import type { Log } from '../log';
import type { Database } from './database';
import type { OnSilence } from './postgresql-dead-connections';

/** Every running API holds one connection of this name. */
export const LISTENER_NAME = 'afiya-listener';

// Together under two seconds, in which a change must reach every process.
const BEAT_MS = 400;
const MISSED_BEATS = 3;
const RECONNECT_MS = 200;

/** One connection that stays open to hear notifications, and comes back when it is lost. */
export function createListener(
  options: pg.ClientConfig,
  log: Log,
  onSilence: OnSilence,
): Pick<Database, 'listen' | 'caughtUp' | 'close'> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let onReturn: ReturnType<OnSilence> | undefined;
  let closed = false;
  let lastPing: Promise<unknown> = Promise.resolve();

  async function caughtUp(): Promise<void> {
    // While the connection is down there is nothing to wait for: its return tells every listener.
    lastPing = lastPing.then(() => client?.query('select 1')).catch(() => {});
    await lastPing;
  }

  // A failover or a firewall can end a connection without a word. Beats are counted, not
  // milliseconds, so that a stall of this process is not taken for the server's silence.
  function watch(watched: pg.Client): void {
    let unanswered = 0;
    const heart = setInterval(() => {
      unanswered += 1;
      if (unanswered === 1) void caughtUp().then(() => (unanswered = 0));
      if (unanswered <= MISSED_BEATS) return;
      watched.connection.stream.destroy();
      onReturn = onSilence();
    }, BEAT_MS).unref();
    watched.once('end', () => clearInterval(heart));
  }

  async function listen(channel: string, hear: (message: string | null) => void): Promise<void> {
    const next = new pg.Client({ ...options, application_name: LISTENER_NAME });
    next.on('notification', ({ payload }) => hear(payload ?? ''));
    next.on('error', (err) => {
      if (client === next) log.warn({ err }, 'Lost the connection that hears changes');
    });
    next.once('end', () => {
      client = undefined;
      if (closed) return;
      retry = setTimeout(() => {
        listen(channel, hear).then(
          () => hear(null),
          (err: unknown) => log.debug({ err }, 'Cannot hear changes yet'),
        );
      }, RECONNECT_MS);
    });
    await next.connect();
    if (closed) return next.end();
    client = next;
    watch(next);
    try {
      await next.query(`listen ${next.escapeIdentifier(channel)}`);
      await onReturn?.(next);
      onReturn = undefined;
    } catch (error) {
      next.connection.stream.destroy();
      throw error;
    }
  }

  return {
    listen,
    caughtUp,
    async close() {
      closed = true;
      clearTimeout(retry);
      await client?.end();
    },
  };
}
