import { jest } from '@jest/globals';
import { openTestShop } from '../../testing/test-shop';

const diskFull = () => Object.assign(new Error('could not extend file'), { code: '53100' });

let shop;
beforeAll(async () => void (shop = await openTestShop()));
afterAll(() => shop.close());

test('jobs that end while the database takes no write are recorded once it does', async () => {
  const enqueue = shop.jobs.define('example', async ({ fails }) => {
    if (fails) throw new Error('Not now');
  });
  await shop.jobs.install();
  await shop.jobs.work();

  const { run } = shop.database;
  const refused = new Set();
  jest.spyOn(shop.database, 'run').mockImplementation(async (text, values) => {
    const ids = values?.[0] === 'example' && Array.isArray(values[1]) && String(values[1]);
    if (!ids || refused.has(ids)) return run(text, values);
    refused.add(ids);
    throw diskFull();
  });
  await enqueue(shop.db, { fails: false });
  await enqueue(shop.db, { fails: true });

  let states;
  do {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const { rows } = await run(`select state from pgboss.job where name = 'example'`);
    states = rows.map(({ state }) => state).sort();
  } while (states.some((state) => ['created', 'active'].includes(state)));
  expect(states).toEqual(['completed', 'retry']);
  expect(refused.size).toBe(2);
});

test.each([
  ['the database', diskFull()],
  ['a file', Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })],
])('no room for %s is a 503 that invites another try', async (_, error) => {
  jest.spyOn(shop.db, 'transaction').mockRejectedValueOnce(error);
  const answer = await shop.app.inject({
    method: 'POST',
    url: '/api/operator/products',
    headers: { authorization: `Bearer ${shop.config.operatorToken}` },
    payload: { name: 'Honey', variants: [{ shelf_price: 105 }] },
  });
  expect([answer.statusCode, answer.headers['retry-after']]).toEqual([503, '2']);
});
