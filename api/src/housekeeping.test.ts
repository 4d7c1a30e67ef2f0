import { shopDriver } from './testing/shop-driver';
import { person, withCustomers } from './testing/test-customers';
import { openTestShop } from './testing/test-shop';

const DAY = 24 * 60;
const SWEEPS = [
  'delete-old-carts',
  'delete-old-idempotency-keys',
  'forget-lapsed-links',
  'forget-rating-links',
  'forget-rate-limits',
  'send-stock-alerts',
  'tend-outbox',
];
const PASSING = [
  'carts',
  'idempotency_keys',
  'account_links',
  'rating_links',
  'rate_limits',
  'stock_alerts',
  'outbox',
  'product_activity',
];
const LASTING = ['orders', 'tax_documents', 'customers', 'sessions'];

let shop;
beforeAll(async () => void (shop = await openTestShop({ AFIYA_SANDBOX: '1' })));
afterAll(() => shop.close());

test('what has served its purpose goes, each at its own age, and records stay', async () => {
  const driver = shopDriver(shop);
  const [variant, soldOut] = [await driver.product('A'), await driver.product('B', { stock: 0 })];
  const customer = await withCustomers(shop).register(person('keeps@example.com'));
  await customer.call('POST', '/api/cart/join', await driver.cartOf([[variant, 1]]));
  await shop.request('POST', '/api/cart/add', {
    body: {
      uuid: null,
      product_variant_id: variant,
      quantity: 1,
      idempotency_key: crypto.randomUUID(),
    },
  });
  await shop.operator('PUT', '/api/operator/settings', {
    review_requests: true,
    review_request_days: 0,
  });
  const placed = await driver.place(await driver.cartOf([[variant, 1]]), {
    marketing_consent: true,
  });
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
  await shop.request('POST', '/api/stock-alerts', {
    body: { product_variant_id: soldOut, email: 'waits@example.com' },
  });
  await shop.request('POST', '/api/events/track', {
    body: { product_id: placed.data.items[0].product.id, event: 'view' },
  });
  await shop.jobs.sweepNow('send-review-requests');
  await driver.settle();

  async function after(days) {
    shop.advance(days * DAY);
    for (const name of SWEEPS) await shop.jobs.sweepNow(name);
    await shop.domains.catalog.popularity.exchange();
    const counts = {};
    for (const table of [...PASSING, ...LASTING]) {
      const { rows } = await shop.database.run(`select 1 from ${table}`);
      if (rows.length > 0) counts[table] = rows.length;
    }
    return counts;
  }

  const atFirst = await after(0);
  expect(Object.keys(atFirst)).toEqual([...PASSING, ...LASTING]);
  const lasting = Object.fromEntries(LASTING.map((table) => [table, atFirst[table]]));
  expect(await after(3)).toEqual({
    ...atFirst,
    idempotency_keys: undefined,
    account_links: undefined,
    rate_limits: undefined,
    outbox: expect.any(Number),
  });
  expect(await after(58)).toEqual({ ...lasting, carts: 1, rating_links: 1, stock_alerts: 1 });
  expect(await after(305)).toEqual(lasting);
});
