import { Server, type Socket } from 'node:net';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/**
 * A busy proxy uses each keep-alive connection within this time, and the response tells it to
 * close.
 */
const QUIET_MS = 250;
const LONGEST_WAIT_FOR_QUIET_MS = 3000;
const SHORT_TURN_MS = 1;

/** How long requests that are under way get to finish, before the process ends anyway. */
export const FINISH_DEADLINE_MS = 25_000;

export interface Draining {
  readonly hasBegun: boolean;
  /**
   * Goes on serving for `noticeSeconds`, so that a load balancer can see the readiness check fail.
   * Then takes no new connection, and resolves once every request has been answered.
   */
  drain(noticeSeconds: number): Promise<void>;
}

/** Lets a server stop without failing a request. It needs Fastify's `return503OnClosing` off. */
export function createDraining(app: FastifyInstance): Draining {
  const { server } = app;
  let hasBegun = false;
  let lastRequestAt = -Infinity;

  const sockets = new Set<Socket>();
  let accepted = 0;
  server.on('connection', (socket: Socket) => {
    lastRequestAt = performance.now();
    accepted += 1;
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  function closeIdle(): void {
    server.closeIdleConnections();
    // Browsers connect ahead of need, and Node does not count such a connection as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  /** Node accepts one connection in each turn of its loop, and closing the port resets those that still wait. */
  async function acceptWaiting(): Promise<void> {
    const giveUpAt = performance.now() + LONGEST_WAIT_FOR_QUIET_MS;
    while (performance.now() < giveUpAt) {
      const [seen, began] = [accepted, performance.now()];
      await nextTurn();
      // A long turn proves nothing, since it looked for connections only at its start.
      if (accepted === seen && performance.now() - began < SHORT_TURN_MS) return;
    }
  }

  // Work on new requests would make the turns so long that connections came faster than they were taken.
  let accepting: Promise<void> | undefined;
  app.addHook('onRequest', (_request, _reply, done) => {
    if (accepting) void accepting.then(() => setImmediate(done));
    else done();
  });

  app.addHook('onSend', (_request, reply, payload, done) => {
    lastRequestAt = performance.now();
    // Ask the client to close the connection. If the server closed it, a request might be on its
    // way.
    if (hasBegun) reply.header('connection', 'close');
    done(null, payload);
  });

  return {
    get hasBegun() {
      return hasBegun;
    },
    async drain(noticeSeconds) {
      hasBegun = true;
      await pause(noticeSeconds * 1000);
      await (accepting = acceptWaiting());
      // Not the HTTP server's own `close`, which would cut the kept connections at once.
      const ended = new Promise((resolve) => Server.prototype.close.call(server, resolve));
      const giveUpAt = performance.now() + LONGEST_WAIT_FOR_QUIET_MS;
      const closer = setInterval(async () => {
        // After a long turn, a connection that looks idle may have a request that is still unread.
        await nextTurn();
        const now = performance.now();
        if (now - lastRequestAt >= QUIET_MS || now >= giveUpAt) closeIdle();
      }, 25);
      await ended;
      clearInterval(closer);
    },
  };
}
