import { randomUUID } from 'node:crypto';
import { shopDriver } from '../../../testing/shop-driver';
import { person, registration } from '../../../testing/test-customers';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';
import type { Refusal } from '../refusal';
import { callerKey } from './request-key';
import { runOnce } from './run-once';

let shop, at;
beforeAll(async () => {
  shop = await openTestShop();
  at = shopDriver(shop);
});
afterAll(() => shop.close());

const post = (url, body, key, token?) =>
  shop.request('POST', url, { body, token, headers: { 'idempotency-key': key } });
const makeCode = (body, key) => post('/api/operator/coupons', body, key, OPERATOR_TOKEN);
const firstAnswer = async (key, token?) =>
  (await shop.request('POST', '/api/idempotency/first-answer', { body: { key }, token })).body.data;

test('a repeat gets the first answer, by header or body, at once or later', async () => {
  const key = randomUUID();
  const answers = await Promise.all(
    [1, 2, 3].map(() => makeCode({ code: 'A1', percent_off: 5 }, key)),
  );
  const body = { idempotency_key: key, percent_off: 5, code: 'A1' };
  answers.push(await shop.operator('POST', '/api/operator/coupons', body));

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(new Set(answers.map(({ body }) => body.data.id)).size).toBe(1);
  expect(answers.filter(({ headers }) => headers['idempotent-replayed'])).toHaveLength(3);
});

test('another body is refused with the first answer', async () => {
  const key = randomUUID();
  const first = await makeCode({ code: 'B1', percent_off: 5 }, key);
  expect(await makeCode({ code: 'B2', percent_off: 50 }, key)).toMatchObject({
    status: 409,
    body: { code: 'idempotency_conflict', first_answer: first.body },
  });
});

test('a refusal leaves the key free', async () => {
  const key = randomUUID();
  expect((await makeCode({ code: await at.code(), percent_off: 5 }, key)).status).toBe(409);
  expect((await makeCode({ code: 'C1', percent_off: 5 }, key)).status).toBe(200);
});

test("a key is its caller's own", async () => {
  const key = randomUUID();
  const { body } = await makeCode({ code: 'D1', percent_off: 5 }, key);
  expect(await firstAnswer(key, OPERATOR_TOKEN)).toEqual(body);
  expect(await firstAnswer(key)).toBeNull();
  const add = { product_variant_id: await at.product('A'), quantity: 1 };
  expect((await post('/api/cart/add', add, key)).status).toBe(200);
});

test('a key that could be guessed is refused', async () => {
  const { status, body } = await makeCode({ code: 'E1', percent_off: 5 }, '1');
  expect([status, Object.keys(body.errors)]).toEqual([422, ['idempotency_key']]);
});

test('a token is not stored readably, and goes only to a whole repeat', async () => {
  const [key, url] = [randomUUID(), '/api/authentication/register'];
  const form = registration(person('new@example.com'));
  const { token } = (await post(url, form, key)).body.data;

  expect((await post(url, form, key)).body.data.token).toBe(token);
  expect((await post(url, { ...form, first_name: 'Else' }, key)).body.first_answer).toBeNull();
  expect(await firstAnswer(key)).toBeNull();
  const stored = JSON.stringify((await shop.database.run('select * from idempotency_keys')).rows);
  expect([stored.includes(token), stored.includes(key)]).toEqual([false, false]);
});

test('the order of a lost answer is found by its key', async () => {
  const key = randomUUID();
  const cart = await at.cartOf([[await at.product('A'), 1]]);
  const { body } = await post('/api/checkout', at.checkoutBody(cart), key);
  expect(await firstAnswer(key)).toMatchObject({ order_token: body.order_token });
});

describe('after a fault', () => {
  async function failThenRepeat(within) {
    const write = { key: callerKey(null, randomUUID()), request: 1, replay: (first) => first };
    const fail = () => Promise.reject(new Error('broken'));
    await within((db) => runOnce(db, shop.clock, { ...write, run: fail })).catch(() => {});
    return within((db) => runOnce(db, shop.clock, { ...write, run: async () => 'made' })).catch(
      (refusal: Refusal) => refusal.code,
    );
  }

  test('a write that was rolled back with its key is made', async () => {
    expect(await failThenRepeat((work) => shop.db.transaction(work))).toBe('made');
  });

  test('any other is not made twice, and the caller is told', async () => {
    expect(await failThenRepeat((work) => work(shop.db))).toBe('outcome_unknown');
  });
});
