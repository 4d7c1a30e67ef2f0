import { contentTypeOf } from '@afiya/contracts/releases/file-types';
import { SERVER_CONTAINER } from '@afiya/contracts/releases/layout';
import { INTERNAL_PATHS, type Registry } from '@afiya/contracts/releases/registry';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Upstream } from './upstream';
import type { SourceRelease } from './watch-remote';

const CHANGES_PATH = '/releases/dev/changes';
const SOURCE_FILE = /^\/releases\/([\w-]+)\/dev\/((?:web|web\/[a-z]{2}|server)\/[\w-][\w.-]*)$/;

export interface DevProxy {
  readonly url: string;
  readonly sources: Map<string, SourceRelease>;
  tellTabs(event: 'built', data: object): void;
  /** Makes open tabs load their page again, now or when they next connect. */
  reloadTabs(): void;
}

/**
 * Stands between the shell and the API, and shows the shell a registry in which some remotes come
 * from source. So the shell has no development mode: it loads them as it would any release.
 */
export async function startDevProxy(upstream: Upstream): Promise<DevProxy> {
  const sources = new Map<string, SourceRelease>();
  const tabs = new Set<ServerResponse>();
  let generation = Date.now();
  const send = (tab: ServerResponse, event: string, data: unknown): boolean =>
    tab.write(`retry: 500\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`);

  async function registry(): Promise<Registry> {
    const real = await upstream.registry();
    const remotes = [
      ...real.remotes.filter(({ remote }) => !sources.has(remote)),
      ...[...sources].map(([remote, { release }]) => ({ remote, live: release, canary: null })),
    ];
    return { remotes };
  }

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<unknown> {
    // A stylesheet is fetched again with a query, to get past the browser's cache.
    const [url = ''] = (incoming.url ?? '').split('?');
    if (url === INTERNAL_PATHS.registry) return outgoing.end(JSON.stringify(await registry()));
    if (url === CHANGES_PATH) {
      tabs.add(outgoing.writeHead(200, { 'content-type': 'text/event-stream' }));
      outgoing.once('close', () => tabs.delete(outgoing));
      return send(outgoing, 'hello', generation);
    }
    const [, remote = '', file = ''] = SOURCE_FILE.exec(url) ?? [];
    const source = sources.get(remote);
    if (source) {
      const content =
        file === SERVER_CONTAINER ? source.container : await readFile(join(source.output, file));
      return outgoing.writeHead(200, { 'content-type': contentTypeOf(file) }).end(content);
    }
    return upstream.forward(incoming, outgoing);
  }

  const server = createServer((incoming, outgoing) => {
    answer(incoming, outgoing).catch((error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' ? outgoing.writeHead(404).end() : outgoing.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    sources,
    tellTabs: (event, data) => tabs.forEach((tab) => send(tab, event, data)),
    reloadTabs() {
      generation += 1;
      for (const tab of tabs) tab.end();
    },
  };
}
