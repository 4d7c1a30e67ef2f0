import { randomUUID } from 'node:crypto';
import { SCOPES } from '@afiya/contracts/common/scopes';
import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { newStaffToken } from '../../../testing/staff-token';

const KEYS = '/api/operator/api-keys';
let shop;

const create = async (name, scopes) =>
  (await shop.operator('POST', KEYS, { name, scopes })).body.data.key;
const newCode = (token, code, headers = {}) =>
  shop.request('POST', '/api/operator/coupons', { token, headers, body: { code, amount_off: 5 } });

beforeAll(async () => void (shop = await openTestShop({ AFIYA_SANDBOX: '1' })));
afterAll(() => shop.close());

test('a key is shown once, works within its scopes under its own name, and can be revoked', async () => {
  const staff = await newStaffToken(shop, 'staff@example.com');
  const body = { name: 'loyalty', scopes: ['coupons:write'] };
  const { key } = (await shop.request('POST', KEYS, { token: staff, body })).body.data;

  expect((await newCode(key, 'FIRST')).status).toBe(200);
  expect((await shop.request('GET', '/api/operator/coupons', { token: key })).body).toEqual({
    code: 'missing_scope',
    message: 'This call needs a key with the scope coupons:read',
  });
  const actions = (await shop.operator('GET', '/api/operator/actions')).body.data;
  expect(actions[0]).toMatchObject({ actor: 'key loyalty', call: 'POST /api/operator/coupons' });

  const listed = (await shop.operator('GET', KEYS)).body.data;
  expect(listed).toMatchObject([
    { ...body, created_by: 'staff@example.com', last_used_at: shop.clock.now().toISOString() },
  ]);
  const { rows } = await shop.database.run('select * from api_keys');
  expect(JSON.stringify([listed, rows, actions, shop.logged])).not.toContain(key);

  await shop.operator('DELETE', `${KEYS}/loyalty`);
  expect((await newCode(key, 'SECOND')).status).toBe(401);
});

test('a key with every scope reaches orders, products, codes, sales and the mailing list, and nothing else', async () => {
  const token = await create('everything', Object.keys(SCOPES));
  const reached = new Set();
  for (const { method, path, access } of shop.routes.all) {
    if (access === 'public') continue;
    const { status } = await shop.request(method, path, { token });
    if (status !== 403) reached.add(path.split('/')[3]);
  }
  expect([...reached].sort().join(' ')).toBe(
    'batches cash collections coupons courier-sheets couriers export gifts imports mailing-list orders pictures products promotions reports sales stock-movements tags taxonomy translations variants',
  );
});

test('a scope that reads opens no write, not even through a link in an answer', async () => {
  const writes = shop.routes.all.filter(({ method, isQuery }) => method !== 'GET' && !isQuery);
  expect(writes.filter(({ scope }) => scope?.endsWith(':read'))).toEqual([]);

  const driver = shopDriver(shop);
  const { data, order_token } = await driver.place(
    await driver.cartOf([[await driver.product('A'), 1]]),
  );
  const token = await create('reader', ['orders:read']);
  for (const path of ['', `/${data.reference_number}`]) {
    const answer = String(
      (await shop.request('GET', `/api/operator/orders${path}`, { token })).bytes,
    );
    expect(answer).toContain(data.reference_number);
    expect(answer).not.toContain(order_token);
  }
});

test("one key's idempotency keys are not another's", async () => {
  const headers = { 'idempotency-key': randomUUID() };
  const [first, second] = [
    await create('a', ['coupons:write']),
    await create('b', ['coupons:write']),
  ];
  await newCode(first, 'ONCE', headers);
  expect((await newCode(first, 'ONCE', headers)).status).toBe(200);
  expect((await newCode(second, 'ONCE', headers)).body.code).toBe('coupon_exists');
});

test('a key needs a free name and known scopes', async () => {
  const refusal = async (name, scopes) =>
    (await shop.operator('POST', KEYS, { name, scopes })).body.message;
  await create('taken', ['sales:read']);
  expect(await refusal('taken', ['sales:read'])).toMatch('already an API key named taken');
  expect(await refusal('new', [])).toBe('Choose at least one scope');
  expect(await refusal('new', ['releases:write'])).toMatch('Must be one of orders:read');
});
