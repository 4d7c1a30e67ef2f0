import { sql } from 'drizzle-orm';
import { openTestShop, type TestShop } from '../../testing/test-shop';

let shop: TestShop;
beforeAll(async () => void (shop = await openTestShop()));
afterAll(() => shop.close());

describe('every route', () => {
  test('that is not public refuses a stranger, and each token opens only its own doors', async () => {
    const identities = {
      customer: { kind: 'customer', customerId: 1, role: null },
      staff: { kind: 'customer', customerId: 2, role: 'manager', email: 'staff@example.com' },
      deployer: { kind: 'deployer' },
    };
    shop.routes.identifyWith(async (token) => identities[token] ?? null);
    const shutOut = {
      customer: ['deployer'],
      operator: ['customer', 'deployer'],
      deployer: ['customer', 'staff'],
      'release-keeper': ['customer'],
      owner: ['customer', 'staff', 'deployer'],
    };
    for (const { method, path, access } of shop.routes.all) {
      if (path.startsWith('/api/operator/')) expect(access).not.toBe('public');
      if (access === 'public') continue;
      const statusFor = async (token) => [
        path,
        (await shop.request(method, path, { token })).status,
      ];
      for (const token of [undefined, 'wrong']) expect(await statusFor(token)).toEqual([path, 401]);
      for (const token of shutOut[access]) expect(await statusFor(token)).toEqual([path, 403]);
    }
    const byStaff = await shop.request('PUT', '/api/operator/settings', {
      token: 'staff',
      body: {},
    });
    expect(byStaff.status).toBe(200);
  });

  test('is in the OpenAPI document', async () => {
    const { body } = await shop.request('GET', '/api/openapi.json');
    expect(Object.values(body.paths).flatMap(Object.keys)).toHaveLength(shop.routes.all.length);
    const { content } = body.paths['/api/settings'].get.responses[200];
    expect(content['application/json'].schema.required).toEqual(['data']);
    expect(body.paths['/api/operator/sales'].get['x-staff-roles']).toEqual(['manager', 'owner']);
  });

  test.each([
    ['{"a":', 'application/json', 400, 'bad_request'],
    ['a=1', 'text/plain', 415, 'unsupported_type'],
    [`"${'x'.repeat(70_000)}"`, 'application/json', 413, 'too_large'],
  ])('refuses a body that it cannot read (%#)', async (body, type, status, code) => {
    const options = { body, token: shop.config.operatorToken, headers: { 'content-type': type } };
    const answer = await shop.request('PUT', '/api/operator/settings', options);
    expect([answer.status, answer.body.code]).toEqual([status, code]);
  });

  test('refuses an unknown or malformed path in the usual shape', async () => {
    expect((await shop.request('GET', '/api/nothing')).body.code).toBe('unknown_call');
    expect((await shop.request('GET', '/media/%E0%A4%A')).body.code).toBe('bad_request');
  });

  test('is private by default, and logs the request id but not the URL', async () => {
    const headers = { 'x-request-id': 'from-the-shell' };
    const answer = await shop.request('GET', '/healthz?token=hush', { headers });
    expect(answer.headers['cache-control']).toBe('private, no-store');
    expect(shop.logged.at(-1)).toMatchObject({ reqId: 'from-the-shell', route: '/healthz' });
    expect(JSON.stringify(shop.logged)).not.toContain('hush');
  });

  test("hides a fault from the caller, and a query's values from the log", async () => {
    await shop.db.execute(sql`alter table settings rename to elsewhere`);
    const answer = await fetch(`${shop.origin}/api/operator/settings`, {
      method: 'PUT',
      headers: {
        authorization: `Bearer ${shop.config.operatorToken}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ shop_email: 'private@example.com' }),
    });
    await shop.db.execute(sql`alter table elsewhere rename to settings`);
    expect([answer.status, await answer.json()]).toEqual([
      500,
      { code: 'internal_error', message: 'Something went wrong. Please try again later' },
    ]);
    expect(JSON.stringify(shop.logged)).toContain('does not exist');
    expect(JSON.stringify(shop.logged)).not.toContain('private@example.com');
  });
});
