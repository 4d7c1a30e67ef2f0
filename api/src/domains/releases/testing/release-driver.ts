import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import type { Registry } from '@afiya/contracts/releases/registry';
import {
  openTestShop,
  OPERATOR_TOKEN,
  type TestAnswer,
  type TestShop,
} from '../../../testing/test-shop';

export const RELEASES = '/api/operator/releases';

export interface BuildOptions extends Partial<ReleaseDescription> {
  /** The page's script, which is what makes one build differ from the next. */
  code?: string;
  path?: string;
}

/** The smallest folder that counts as a remote's build. */
export function buildOf(remote: string, options: BuildOptions = {}): Record<string, string> {
  const { code = 'page()', path = `/${remote}`, ...changes } = options;
  const route = {
    id: 'home',
    path,
    layout: 'default',
    access: 'public',
    module: './page',
    slots: [],
  };
  const empty = { requires: {}, imports: {}, fills: [], forwards: [], channels: {} };
  const description = {
    format: 1,
    remote,
    ...empty,
    routes: [route],
    modules: { './page': ['web/1.js'] },
  };
  return {
    'release.json': JSON.stringify({ ...description, ...changes }),
    'web/entry.js': 'entry()',
    'web/1.js': code,
    'server/container.cjs': 'container()',
  };
}

export interface ReleaseDriver {
  shop: TestShop;
  /** What the fake for a shell says of every release. */
  shell: { problems: string[] };
  upload(files: Record<string, string>, token?: string): Promise<TestAnswer>;
  publish(remote: string, options?: BuildOptions): Promise<string>;
  act(path: string, body?: object, token?: string): Promise<TestAnswer>;
  /** Publishes and promotes, and throws if that is refused. */
  release(remote: string, options?: BuildOptions, percent?: number): Promise<string>;
  /** The live release and the canary, as shells are told. */
  serving(remote: string): Promise<(string | undefined)[]>;
  close(): Promise<void>;
}

export async function openReleaseDriver(
  variables: Record<string, string> = {},
): Promise<ReleaseDriver> {
  const shell = { problems: [] };
  const server = createServer((_, response) => response.end(JSON.stringify(shell)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const shop = await openTestShop({ AFIYA_SHELL_URL: `http://127.0.0.1:${port}`, ...variables });

  const act: ReleaseDriver['act'] = (path, body = {}, token = OPERATOR_TOKEN) =>
    shop.request('POST', RELEASES + path, { body, token });
  const upload: ReleaseDriver['upload'] = (files, token) => {
    const encoded = Object.entries(files).map(([path, text]) => [path, btoa(text)] as const);
    return act('', { files: Object.fromEntries(encoded) }, token);
  };
  const succeeded = ({ status, body }: TestAnswer): { release: string } => {
    if (status !== 200) throw new Error(JSON.stringify(body));
    return body as { release: string };
  };
  const publish: ReleaseDriver['publish'] = async (remote, options) =>
    succeeded(await upload(buildOf(remote, options))).release;

  return {
    shop,
    shell,
    upload,
    publish,
    act,
    async release(remote, options, percent) {
      const release = await publish(remote, options);
      succeeded(await act(`/${remote}/${release}/promote`, { percent }));
      return release;
    },
    async serving(remote) {
      const { remotes } = (await shop.request('GET', '/internal/releases/registry'))
        .body as Registry;
      const entry = remotes.find((each) => each.remote === remote);
      return [entry?.live.release, entry?.canary?.release];
    },
    async close() {
      await shop.close();
      server.close();
    },
  };
}
