import { once } from 'node:events';
import http, {
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http';
import https from 'node:https';
import { INTERNAL_PATHS, type Registry } from '@afiya/contracts/releases/registry';

/** Where a development shell's calls end up, when they are not for a remote from source. */
export interface Upstream {
  registry(): Promise<Registry>;
  forward(incoming: IncomingMessage, outgoing: ServerResponse): Promise<unknown>;
}

/** Streams a request on to `origin`, and resolves when the answer begins. */
export async function sendOn(
  incoming: IncomingMessage,
  origin: string,
  headers: OutgoingHttpHeaders,
): Promise<IncomingMessage> {
  const { request } = origin.startsWith('https:') ? https : http;
  const onward = request(origin, { method: incoming.method, path: incoming.url, headers });
  const [reply] = (await once(incoming.pipe(onward), 'response')) as [IncomingMessage];
  return reply;
}

/** The API of a checkout. It moves to a new port when it restarts. */
export function apiUpstream(url: () => string): Upstream {
  return {
    registry: async () => (await (await fetch(url() + INTERNAL_PATHS.registry)).json()) as Registry,
    async forward(incoming, outgoing) {
      const reply = await sendOn(incoming, url(), incoming.headers);
      return reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
    },
  };
}
