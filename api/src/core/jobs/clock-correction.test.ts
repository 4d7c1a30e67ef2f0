import { openTestShop } from '../../testing/test-shop';
import { spendRateLimit } from '../rate-limits/rate-limits';

let shop;
beforeAll(async () => void (shop = await openTestShop()));
afterAll(() => shop.close());

test('a count of attempts that began a day ahead does not lock anyone out', async () => {
  const attempt = () =>
    spendRateLimit(shop, 'password', { subject: 'shopper', address: '127.0.0.1' });
  shop.advance(24 * 60);
  await expect(async () => {
    for (let count = 0; count < 100; count += 1) await attempt();
  }).rejects.toThrow('Too many');
  shop.advance(-24 * 60);
  await expect(attempt()).resolves.toBeUndefined();
});

test('schedules and jobs that were stamped a day ahead run once the clock is right', async () => {
  const { run } = shop.database;
  let onRun;
  const ran = new Promise((resolve) => (onRun = resolve));
  const enqueue = shop.jobs.define('example', async (payload) => onRun(payload));
  await shop.jobs.install();
  await enqueue(shop.db, { id: 1 });
  const tomorrow = `now() + interval '1 day'`;
  await run(`update pgboss.version set cron_on = ${tomorrow}, maintained_on = ${tomorrow}`);
  await run(`update pgboss.job set created_on = ${tomorrow}, start_after = ${tomorrow}`);

  await shop.jobs.work();

  const { rows } = await run(
    `select from pgboss.version where greatest(cron_on, maintained_on) > now()`,
  );
  expect(rows).toEqual([]);
  expect(await ran).toEqual({ id: 1 });
});
