import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export type SeenRequest = Pick<IncomingMessage, 'method' | 'url' | 'headers'> & { body: string };

export interface TestServer {
  url: string;
  port: number;
  seen: SeenRequest[];
  /** Replace it to answer otherwise, or not at all. */
  answer(response: ServerResponse): unknown;
  /** Resolves once it has seen that many requests. */
  received(count: number): Promise<void>;
  close(): void;
}

/** A team's server on loopback, which notes each request whole. */
export async function openTestServer(): Promise<TestServer> {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    own.seen.push({ method, url, headers, body: await text(request) });
    own.answer(response);
    server.emit('seen');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const own: TestServer = {
    url: `http://127.0.0.1:${port}`,
    port,
    seen: [],
    answer: (response) => response.setHeader('content-type', 'application/json').end('{"ok":true}'),
    async received(count) {
      while (own.seen.length < count) await once(server, 'seen');
    },
    close: () => server.close().closeAllConnections(),
  };
  return own;
}
