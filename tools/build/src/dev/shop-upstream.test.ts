import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { shopClient } from './shop-client';
import { shopUpstream } from './shop-upstream';

const live = { release: 'abc', description: { remote: 'catalog', a_newer_field: 1 } };
const servers: Server[] = [];
let seen: Pick<IncomingMessage, 'url' | 'headers'>[];
let shop: string;
let local: string;

async function listen(server: Server) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

beforeAll(async () => {
  shop = await listen(
    createServer(({ url, headers }, answer) => {
      seen.push({ url, headers });
      if (url?.startsWith('/api/kit/') && headers.authorization !== 'Bearer deploy')
        return answer.writeHead(401).end();
      if (url === '/api/kit/releases') return answer.end(JSON.stringify({ data: [live] }));
      answer.setHeader('set-cookie', ['afiya_x=1; HttpOnly', 'cart_uuid=c-1; Path=/; Secure']);
      return answer.end(`answer of ${url}`);
    }),
  );
  const upstream = shopUpstream(shopClient(shop, { AFIYA_DEPLOY_TOKEN: 'deploy' }));
  local = await listen(createServer((incoming, outgoing) => upstream.forward(incoming, outgoing)));
});
beforeEach(() => void (seen = []));
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

test("a call reaches the shop as its own page's would, and the cart's cookie comes back", async () => {
  const answer = await fetch(`${local}/api/ext/loyalty/points?a=1`, {
    method: 'POST',
    headers: { authorization: 'Bearer shopper', origin: local, 'idempotency-key': 'k' },
  });
  expect(await answer.text()).toBe('answer of /api/ext/loyalty/points?a=1');
  expect(answer.headers.get('x-keep-cookie')).toBe('cart_uuid=c-1');
  const [{ headers }] = seen;
  expect(headers).toMatchObject({
    host: new URL(shop).host,
    cookie: 'afiya_token=shopper',
    'idempotency-key': 'k',
  });
  expect([headers.origin, headers.authorization]).toEqual([undefined, undefined]);
});

test("a container is fetched with the team's token, and a developer's counts go nowhere", async () => {
  await fetch(`${local}/internal/releases/counts`, { method: 'POST', body: '{}' });
  expect(seen).toEqual([]);
  const container = await fetch(`${local}/internal/releases/catalog/abc/container`);
  expect(await container.text()).toBe('answer of /api/kit/releases/catalog/abc/container');
});

test('the registry is whole, and is not asked for again at once', async () => {
  const upstream = shopUpstream(shopClient(shop, { AFIYA_DEPLOY_TOKEN: 'deploy' }));
  expect(await upstream.registry()).toEqual({
    remotes: [{ remote: 'catalog', live, canary: null }],
  });
  seen = [];
  await upstream.registry();
  await fetch(`${local}/healthz`);
  expect(seen.map(({ url }) => url)).toEqual(['/healthz']);
});

test('a missing token and a bad address say what to do', async () => {
  await expect(shopUpstream(shopClient(shop, {})).registry()).rejects.toThrow(
    'Set AFIYA_DEPLOY_TOKEN',
  );
  expect(() => shopClient('localhost:3000')).toThrow("is not a shop's address");
});
