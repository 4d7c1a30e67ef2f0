import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { MIGRATIONS_TABLE, refuseNewerDatabase } from './core/database/migrations';
import { saveImage } from './domains/catalog';
import { openTestServer } from './domains/integrations/testing/test-server';
import { shopDriver } from './testing/shop-driver';
import { emptyBucket, testBucketUrl } from './testing/test-bucket';
import { testServerUrl } from './testing/test-database';
import { relayTo } from './testing/test-proxy';
import { openTestShop } from './testing/test-shop';

const bucket = testBucketUrl && emptyBucket(testBucketUrl);
let first;
beforeAll(async () => {
  first = await openTestShop({ ...bucket, AFIYA_SHELL_TOKEN: 'for-shells' });
});
afterAll(() => first.close());

test('with a shell token, the calls for shells need it, and it opens nothing else', async () => {
  const headers = { 'x-afiya-shell-token': 'for-shells' };
  const internal = first.routes.all.filter(({ path }) => path.startsWith('/internal/'));
  expect(internal.length).toBeGreaterThan(3);
  for (const { method, path } of internal) {
    for (const url of [path, path.replace('/i', '/%69')]) {
      expect((await first.request(method, url)).body.code).toBe('not_a_shell');
    }
    expect((await first.request(method, path, { headers })).status).not.toBe(403);
  }
  const asOperator = { headers, token: 'for-shells' };
  expect((await first.request('GET', '/api/operator/orders', asOperator)).status).toBe(401);
});

test("a newer version's database is refused", async () => {
  await refuseNewerDatabase(first.database);
  const { run } = first.database;
  await run(`insert into ${MIGRATIONS_TABLE} (hash, created_at) values ('later', 9e12)`);
  await expect(refuseNewerDatabase(first.database)).rejects.toThrow('a newer version of Afiya');
  await run(`delete from ${MIGRATIONS_TABLE} where hash = 'later'`);
});

if (testServerUrl) {
  describe('a second process on the same PostgreSQL', () => {
    let relay, second, driver, variant;
    beforeAll(async () => {
      relay = await relayTo(first.config.databaseUrl);
      second = await openTestShop({ ...bucket, DATABASE_URL: relay.url });
      driver = shopDriver(first);
      variant = await driver.product('A');
    });
    afterAll(async () => {
      await second.close();
      relay.close();
    });

    const shown = async (shop) => (await shop.request('GET', '/api/product/a')).body;
    const fee = async (shop) => (await shop.request('GET', '/api/settings')).body;

    let price = 100;
    async function change() {
      price += 1;
      await driver.patch(variant, { shelf_price: price, stock: price % 2 });
      await first.operator('PUT', '/api/operator/settings', { delivery_fee: price });
    }
    // Well under the ten seconds after which a process would look by itself.
    async function expectCaughtUp() {
      const expected = await shown(first);
      for (let tries = 0; tries < 100; tries += 1) {
        if (JSON.stringify(await shown(second)) === JSON.stringify(expected)) break;
        await pause(50);
      }
      expect(await shown(second)).toEqual(expected);
      expect(await fee(second)).toEqual(await fee(first));
    }

    test('shows what the first has changed', async () => {
      await change();
      await expectCaughtUp();
    });

    test('has the same signing key, and shares the sending of webhooks', async () => {
      const keysOf = async (shop) => (await shop.request('GET', '/.well-known/jwks.json')).body;
      expect(await keysOf(second)).toEqual(await keysOf(first));

      const receiver = await openTestServer();
      const webhook = { url: receiver.url, events: ['customer.deleted'] };
      await first.operator('POST', '/api/operator/webhooks', webhook);
      const events = Array.from({ length: 30 }, (_, customer_id) => ({ customer_id }));
      await first.db.transaction((tx) =>
        first.publisher.publish(tx, 'customer.deleted', () => events),
      );
      await receiver.received(events.length);
      for (const shop of [first, second]) await shop.domains.webhooks.idle();
      receiver.close();
      expect(new Set(receiver.seen.map(({ body }) => body)).size).toBe(receiver.seen.length);
    });

    test('answers 503 and stays alive while the database is away, then shows what it missed', async () => {
      relay.cut();
      await change();
      expect(await shown(second)).not.toEqual(await shown(first));
      expect((await second.request('GET', '/readyz')).status).toBe(503);
      expect((await second.request('GET', '/livez')).status).toBe(200);
      expect(await shopDriver(second).add(null, variant)).toMatchObject({
        status: 503,
        body: { code: 'unavailable' },
        headers: { 'retry-after': '2' },
      });

      relay.mend();
      await expectCaughtUp();
      expect((await second.request('GET', '/readyz')).status).toBe(200);
    });

    test('notices a connection that has died without a word', async () => {
      relay.silence();
      await change();
      await expectCaughtUp();
    });

    test('does not lose connections to transactions that could not begin', async () => {
      for (let round = 0; round <= second.config.databaseConnections; round += 1) {
        await second.database.run('select 1').catch(() => {});
        relay.cut();
        await expect(second.db.transaction((tx) => tx.execute(sql`select 1`))).rejects.toThrow();
        relay.mend();
      }
      await change();
      await expectCaughtUp();
    });

    if (bucket) {
      test('serves a picture that the first has put in the bucket', async () => {
        const url = await saveImage(first.files, '<svg/>', 'svg');
        expect((await second.request('GET', url)).body).toBe('<svg/>');
      });
    }
  });
}
