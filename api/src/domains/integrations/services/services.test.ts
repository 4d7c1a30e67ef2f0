import { jest } from '@jest/globals';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { withCustomers } from '../../../testing/test-customers';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';
import { newStaffToken } from '../../../testing/staff-token';
import { openTestServer } from '../testing/test-server';
import { SERVICE_LIMITS } from './call-service';
import { inertType } from './service-headers';
import { locationAtShop, readServiceUrl } from './service-paths';

let shop, service, customer;

const add = (name, url, rest = {}) =>
  shop.operator('POST', '/api/operator/services', { name, url, ...rest });
const call = (method = 'GET', path = '/x', options = {}) =>
  shop.request(method, `/api/ext/points${path}`, options);
const answerWith = (status, headers, body = '') =>
  void (service.answer = (response) => response.writeHead(status, headers).end(body));

async function verified(token, audience = 'points') {
  const keys = createLocalJWKSet((await shop.request('GET', '/.well-known/jwks.json')).body);
  return (await jwtVerify(token, keys, { audience, issuer: 'http://shop.example.com' })).payload;
}

async function identityOf(token, headers = {}) {
  await call('GET', '/x', { token, headers });
  return service.seen.at(-1).headers['x-afiya-identity'];
}

beforeAll(async () => {
  shop = await openTestShop();
  customer = await withCustomers(shop).register();
});
beforeEach(async () => {
  service = await openTestServer();
  await add('points', `${service.url}/v1/`, { replace: true });
});
afterEach(() => {
  service.close();
  jest.restoreAllMocks();
});
afterAll(() => shop.close());

describe('the list of services', () => {
  test('takes the same service twice, and moves one only when told to', async () => {
    expect((await add('points', `${service.url}/v1/`)).status).toBe(200);
    expect((await add('points', service.url)).body.code).toBe('name_taken');
    const { data } = (await shop.operator('GET', '/api/operator/services')).body;
    expect(data).toMatchObject([{ name: 'points', url: `${service.url}/v1/` }]);

    await shop.operator('DELETE', '/api/operator/services/points');
    expect((await call()).body.code).toBe('unknown_service');
  });

  test.each([
    ['name', 'Points', 'http://127.0.0.1:1'],
    ['url', 'a', '127.0.0.1:1'],
    ['url', 'a', 'ftp://127.0.0.1:1'],
    ['url', 'a', 'http://user:secret@127.0.0.1:1'],
    ['url', 'a', 'http://127.0.0.1:1/?a=1'],
  ])('refuses the %s of %s at %s', async (field, name, url) => {
    expect(Object.keys((await add(name, url)).body.errors)).toEqual([field]);
  });
});

describe('a call', () => {
  test.each(['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'])('passes whole as %s', async (method) => {
    answerWith(201, { 'content-type': 'application/json' }, '{"made":"é"}');
    const headers = { 'content-type': 'text/csv', 'idempotency-key': 'k' };
    const answer = await call(method, '/a%2Fb/c?q=%20&q=/../', { body: 'a,é', headers });
    expect(answer).toMatchObject({ status: 201, body: { made: 'é' } });
    expect(service.seen).toMatchObject([
      { method, url: '/v1/a%2Fb/c?q=%20&q=/../', body: 'a,é', headers },
    ]);
  });

  test('may be a HEAD, or name no path', async () => {
    expect((await call('HEAD', '?a=1')).status).toBe(200);
    expect(service.seen).toMatchObject([{ method: 'HEAD', url: '/v1?a=1' }]);
  });

  test.each(['/..', '/../a', '/%2e%2E/a', '/..%2fa', '/a%5c..%5ca', '/..;/a', '/%252e%252e/a'])(
    'cannot climb out by %s',
    (path) => expect(readServiceUrl(`/api/ext/points${path}`)).toBeNull(),
  );

  test('that climbs is not sent, and one with dots in a name is', async () => {
    expect((await call('GET', '/..%2fadmin')).status).toBe(404);
    await call('GET', '/a..b/..c');
    expect(service.seen.map(({ url }) => url)).toEqual(['/v1/a..b/..c']);
  });

  test('is limited in size both ways', async () => {
    const body = 'x'.repeat(SERVICE_LIMITS.requestBytes + 1);
    expect((await call('POST', '/x', { body })).status).toBe(413);
    expect(service.seen).toEqual([]);
    answerWith(200, {}, 'x'.repeat(SERVICE_LIMITS.answerBytes + 1));
    expect((await call()).body.errors.service[0]).toMatch('larger than');
  });
});

describe('the identity', () => {
  test('names the shopper to this service alone, briefly, in place of their secrets', async () => {
    const headers = { cookie: 'a=secret', referer: 'http://shop.example.com/?token=secret' };
    const token = await identityOf(customer.token, headers);
    const claims = await verified(token);
    const { id } = (await customer.call('GET', '/api/me')).body.customer;
    expect(claims).toMatchObject({ sub: `${id}`, staff: false, email: customer.email });
    expect(claims.exp - claims.iat).toBe(120);
    await expect(verified(token, 'another')).rejects.toThrow('aud');
    expect(JSON.stringify(service.seen)).not.toMatch(new RegExp(`secret|${customer.token}`));
  });

  test('marks staff', async () => {
    expect(await verified(await identityOf(await newStaffToken(shop)))).toMatchObject({
      staff: true,
      role: 'manager',
    });
  });

  test.each([undefined, 'unknown', OPERATOR_TOKEN])(
    'cannot be forged, with the token %s',
    async (token) => {
      await identityOf(token, { 'x-afiya-identity': 'forged', x_afiya_identity: 'forged' });
      expect(JSON.stringify(service.seen)).not.toMatch(/forged|afiya.identity|authorization/);
    },
  );

  test('has only a public key in the set, which can be replaced', async () => {
    const [key] = (await shop.request('GET', '/.well-known/jwks.json')).body.keys;
    expect(Object.keys(key).sort().join()).toBe('alg,crv,kid,kty,use,x,y');
    const before = await identityOf(customer.token);
    await shop.operator('POST', '/api/operator/signing-key/rotate');
    await expect(verified(before)).rejects.toThrow('no applicable key');
    await verified(await identityOf(customer.token));
  });
});

describe('an answer', () => {
  test("cannot set a cookie, be shared, or run on the shop's origin", async () => {
    const planted = {
      'set-cookie': 'a=planted',
      'x-keep-cookie': 'cart_uuid=planted',
      'clear-site-data': '"planted"',
      'www-authenticate': 'Basic realm=planted',
      'cache-control': 's-maxage=60, planted',
      'afiya-revision': 'planted',
    };
    answerWith(401, { ...planted, 'content-type': 'text/html', etag: '"1"' }, '<script></script>');
    const { status, headers } = await call();
    expect(status).toBe(401);
    expect(JSON.stringify(headers)).not.toMatch('planted');
    expect(headers).toMatchObject({
      'content-type': 'text/plain',
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, no-store',
      etag: '"1"',
    });
  });

  test.each([
    ['text/javascript', 'text/plain'],
    ['image/svg+xml', 'text/plain'],
    ['image/png; a=b, text/html', 'image/png'],
    ['Application/Problem+JSON; charset="utf-8"', 'application/problem+json; charset=utf-8'],
  ])('of the type %s is served as %s', (given, served) => expect(inertType(given)).toBe(served));

  test.each([
    ['b?c=1', '/api/ext/points/a/b?c=1'],
    ['http://service.example/v1', '/api/ext/points'],
    ['/v1x', undefined],
    ['/v1/..%2fx', undefined],
    ['/api/operator/demo', undefined],
    ['//other.example/v1/a', undefined],
  ])('that redirects to %s leads to %s', (location, path) => {
    const at = { name: 'points', url: 'http://service.example/v1' };
    expect(locationAtShop(at, '/a/', location)).toBe(path);
  });

  test.each([
    ['redirects elsewhere', 307, { location: '/api/operator/demo' }, ''],
    ['is broken JSON', 200, { 'content-type': 'application/json' }, '{'],
    ['is compressed', 200, { 'content-encoding': 'gzip' }, 'x'],
  ])('that %s is refused', async (_, status, headers, body) => {
    answerWith(status, headers, body);
    expect(await call()).toMatchObject({ status: 502, body: { code: 'service_bad_answer' } });
  });
});

test('a dead service is named as such, without its address', async () => {
  service.close();
  const { status, body } = await call();
  expect([status, body.code]).toEqual([502, 'service_unreachable']);
  expect(JSON.stringify(body)).not.toMatch('127.0.0.1');
});

test('a stalled service holds a bounded number of calls until the deadline, and no other', async () => {
  const deadline = new AbortController();
  const timeout = jest.spyOn(AbortSignal, 'timeout');
  timeout.mockImplementation(() => AbortSignal.any([deadline.signal]));
  const healthy = await openTestServer();
  await add('healthy', healthy.url);
  // Half never answer, and half never finish.
  service.answer = (response) => service.seen.length % 2 && response.writeHead(200).write('x');

  const held = Array.from({ length: SERVICE_LIMITS.atOnce }, () => call());
  await service.received(SERVICE_LIMITS.atOnce);
  expect(await call()).toMatchObject({ status: 503, body: { code: 'service_busy' } });
  expect((await shop.request('GET', '/api/ext/healthy/x')).status).toBe(200);
  healthy.close();

  expect(timeout).toHaveBeenCalledWith(5000);
  deadline.abort();
  const codes = (await Promise.all(held)).map(({ status, body }) => `${status} ${body.code}`);
  expect(new Set(codes)).toEqual(new Set(['504 service_timeout']));
  timeout.mockRestore();
  answerWith(204, {});
  expect((await call()).status).toBe(204);
});
