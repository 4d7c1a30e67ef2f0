import type { Socket } from 'node:net';
import type pg from 'pg';

/** Called when the server falls silent. Its result is called with the first connection that works again. */
export type OnSilence = () => (working: pg.Client) => Promise<void>;

type Connection = pg.Client & { processID: number; readyForQuery: boolean };

const socketOf = (client: Connection) => client.connection.stream as Socket;

/** Ends the pool's connections that died without a word, whose queries would wait for ever. */
export function watchDeadConnections(pool: pg.Pool): OnSilence {
  const isBusy = new Map<Connection, boolean>();
  pool.on('acquire', (client) => isBusy.set(client as unknown as Connection, true));
  pool.on('release', (_, client) => isBusy.set(client as unknown as Connection, false));
  pool.on('remove', (client) => isBusy.delete(client as unknown as Connection));

  return () => {
    const suspects = new Map<Connection, number>();
    for (const [client, busy] of isBusy) {
      if (busy) suspects.set(client, socketOf(client).bytesRead);
      else socketOf(client).destroy();
    }

    // The server may only have been slow, so a query that it is still running is left to finish.
    return async (working) => {
      const { rows } = await working.query<{ pid: number }>(
        "select pid from pg_stat_activity where state = 'active' or state_change > now() - interval '0.1 s'",
      );
      for (const [client, bytesRead] of suspects) {
        const isWaiting = !client.readyForQuery && socketOf(client).bytesRead === bytesRead;
        const isRunning = rows.some(({ pid }) => pid === client.processID);
        if (isWaiting && !isRunning) socketOf(client).destroy();
      }
    };
  };
}
