import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { jest } from '@jest/globals';
import { errors, request } from 'undici';
import { connectToApi } from '../api-connection';
import { createHttpServer } from '../http-server';
import { createGates } from '../overload/gates';
import { serveForwards } from './api-proxy';

let answer;
const upstream = createServer((incoming, outgoing) => answer(incoming, outgoing));
let api, app, origin;

/** Makes the API note each request whole, and then answer it with this status and headers. */
function recordRequests(status = 200, headers = {}) {
  const seen = [];
  answer = async (incoming, outgoing) => {
    const body = await buffer(incoming);
    seen.push({ url: incoming.url, headers: incoming.headers, body });
    outgoing.writeHead(status, headers).end('Answered');
  };
  return seen;
}

async function send(path, options = {}) {
  const { statusCode, headers, body } = await request(origin, { ...options, path });
  return { status: statusCode, headers, text: await body.text() };
}

beforeAll(async () => {
  await once(upstream.listen(0, '127.0.0.1'), 'listening');
  const apiUrl = `http://127.0.0.1:${upstream.address().port}`;
  const config = { logLevel: 'silent', publicUrl: 'http://127.0.0.1', apiUrl };
  api = connectToApi(apiUrl);
  app = await createHttpServer(config);
  serveForwards(app, {
    api,
    config,
    composer: { serving: [] },
    gates: createGates({ counter: () => () => {} }),
  });
  origin = await app.listen({ host: '127.0.0.1', port: 0 });
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  app.server.closeAllConnections();
  await Promise.all([app.close(), api.pool.destroy()]);
  upstream.close();
});

test('a body reaches the API byte for byte, with its length', async () => {
  const seen = recordRequests();
  const body = Buffer.from(`{ "signed":  "${'é'.repeat(100_000)}" }\n`);
  const headers = { 'content-type': 'application/json' };
  await send('/api/webhooks/a', { method: 'POST', headers, body });
  expect(seen[0].body.equals(body)).toBe(true);
  expect(seen[0].headers['content-length']).toBe(String(body.length));
});

test.each(['?q=100%', '?q=a%2Fb+c&q=%E0', ''])('the query "%s" passes', async (query) => {
  const seen = recordRequests();
  await send(`/api/products${query}`);
  expect(seen[0].url).toBe(`/api/products${query}`);
});

test.each(['/api/../internal', '/api/%2e%2e/internal', '/api/a%00b'])(
  '%s is not found',
  async (path) => {
    const seen = recordRequests();
    const [{ statusCode }] = await once(get(origin, { path, agent: false }), 'response');
    expect(statusCode).toBe(404);
    expect(seen).toEqual([]);
  },
);

test('cookies and claimed addresses stop at the shell, in both directions', async () => {
  const seen = recordRequests(200, { 'set-cookie': 'a=1', etag: '"1"' });
  const headers = { cookie: 'b=2', 'x-forwarded-for': '192.0.2.1', forwarded: 'for=192.0.2.1' };
  const answered = await send('/api/a', { headers });
  expect(seen[0].headers['x-forwarded-for']).toBe('127.0.0.1');
  expect(seen[0].headers).not.toHaveProperty('cookie');
  expect(seen[0].headers).not.toHaveProperty('forwarded');
  expect(answered.headers.etag).toBe('"1"');
  expect(answered.headers).not.toHaveProperty('set-cookie');
});

test("the API's 503 is passed on, and not asked for again", async () => {
  const seen = recordRequests(503, { 'retry-after': '1' });
  expect(await send('/api/a')).toMatchObject({ status: 503, text: 'Answered' });
  expect(seen).toHaveLength(1);
});

test.each([
  ['/api/a', 28_000],
  ['/api/operator/backups', 900_000],
])('%s is given %d ms, and then fails as unavailable', async (path, headersTimeout) => {
  const dispatch = jest.spyOn(api.pool, 'dispatch').mockImplementation((_options, handler) => {
    handler.onError(new errors.HeadersTimeoutError());
  });
  const { status, text } = await send(path);
  expect(dispatch.mock.calls[0][0]).toMatchObject({ headersTimeout });
  expect([status, JSON.parse(text).code]).toEqual([503, 'unavailable']);
});

test('a sender hears why a large upload was refused, even if it first sends the whole', async () => {
  answer = (_incoming, outgoing) => outgoing.writeHead(413).end('Too large');
  const size = 64 * 2 ** 20;
  const socket = connect(new URL(origin).port, '127.0.0.1');
  socket.write(`POST /api/a HTTP/1.1\r\nhost: shop\r\ncontent-length: ${size}\r\n\r\n`);
  await promisify(socket.write).call(socket, Buffer.alloc(size));
  const [received] = await once(socket, 'data');
  socket.destroy();
  expect(String(received)).toMatch(/^HTTP\/1.1 413/);
});

test("a browser's preview time goes with its calls, if it is a real time", async () => {
  const seen = recordRequests();
  for (const time of ['2027-11-11T00:00', '2027-04-31T00:00', 'soon'])
    await send('/api/product/products', { headers: { cookie: `afiya_shown_at=${time}` } });
  expect(seen.map(({ headers }) => headers['afiya-preview-at'])).toEqual([
    '2027-11-11T00:00:00+04:00',
    undefined,
    undefined,
  ]);
});
