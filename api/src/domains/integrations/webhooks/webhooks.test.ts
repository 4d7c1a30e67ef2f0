import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { EVENT_TYPES } from '@afiya/contracts/integrations/webhook-events';
import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { PASSWORD, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { products } from '../../catalog/catalog-tables';
import { importDriver } from '../../merchant/imports/testing/import-driver';
import { findOrder, refundsOf } from '../../ordering';
import { newStaffToken } from '../../../testing/staff-token';
import { openTestServer } from '../testing/test-server';
import { webhooks } from './webhook-tables';

const BASE = '/api/operator/webhooks';
const DAY = 24 * 60;
let shop, driver, receiver, hook;

const operator = async (method, path, body?) => (await shop.operator(method, path, body)).body;
const subscribe = async (url, events = Object.keys(EVENT_TYPES)) =>
  (await operator('POST', BASE, { url, events })).data;
const ping = ({ id } = hook) => operator('POST', `${BASE}/${id}/ping`);
const logOf = async ({ id } = hook) => (await operator('GET', `${BASE}/${id}/deliveries`)).data;
const answerWith = (status, headers = {}) =>
  void (receiver.answer = (response) => response.writeHead(status, headers).end());

async function sendDue(minutesLater = 0) {
  shop.advance(minutesLater);
  shop.domains.webhooks.wake();
  await shop.domains.webhooks.idle();
}

/** The events of one topic that have arrived since the last look, each verified by the library. */
async function heard(topic) {
  await sendDue();
  return receiver.seen
    .splice(0)
    .map(({ body, headers }) => new Webhook(hook.secret).verify(body, headers))
    .filter(({ type }) => type.startsWith(topic));
}

async function orderStory() {
  await driver.settle();
  return (await heard('order')).map(({ type, data }) =>
    type === 'order.status_changed' ? `${data.previous_status} > ${data.status}` : type,
  );
}

async function catalogueStory() {
  const lines = (await heard('')).map(({ type, data }) =>
    type === 'stock.changed' ? `stock ${data.stock}` : data.change && `${data.change} ${data.name}`,
  );
  return lines.filter(Boolean).sort();
}

const buy = async (changes?, token?) =>
  driver.place(await driver.cartOf([[await driver.product('A'), 2]]), changes, token);

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  await operator('PUT', '/api/operator/settings', SETTINGS);
});
beforeEach(async () => {
  receiver = await openTestServer();
  hook = await subscribe(`${receiver.url}/hook?a=1`);
});
afterEach(async () => {
  await shop.db.delete(webhooks);
  receiver.close();
});
afterAll(() => shop.close());

describe('orders', () => {
  test('a placed one is sent unprompted and signed, and names nobody', async () => {
    const customer = await withCustomers(shop).register();
    const { id } = (await customer.call('GET', '/api/me')).body.customer;
    const { data } = await buy({}, customer.token);
    await receiver.received(2);
    expect(receiver.seen[0]).toMatchObject({ method: 'POST', url: '/hook?a=1' });
    expect(JSON.stringify(receiver.seen)).not.toMatch(/Shopper|example\.com|Barsha|1234567/);
    expect(await heard('order')).toEqual([
      {
        type: 'order.placed',
        timestamp: shop.clock.now().toISOString(),
        data: expect.objectContaining({
          reference_number: data.reference_number,
          customer_id: id,
          total: data.total,
          items: [expect.objectContaining({ name: 'A', quantity: 2 })],
        }),
      },
    ]);
  });

  test('each step and each refund is told, with all that has gone back', async () => {
    const placed = await buy();
    for (const status of ['packed', 'packed', 'dispatched', 'delivered'])
      await driver.setStatus(placed, status);
    expect(await orderStory()).toEqual([
      'order.placed',
      'placed > packed',
      'packed > dispatched',
      'dispatched > delivered',
    ]);
    for (const amount of [10, 5]) await driver.refund(placed, { amount });
    expect(await heard('order.refunded')).toMatchObject([
      { data: { refund: { amount: { amount: 10 } }, payment: { refunded: { amount: 10 } } } },
      { data: { refund: { amount: { amount: 5 } }, payment: { refunded: { amount: 15 } } } },
    ]);
  });

  test('a card order is placed once paid, and refunded once the provider has done it', async () => {
    const placed = await buy({ payment_provider: 2 });
    expect(await orderStory()).toEqual([]);
    await driver.choose(placed, 'pay');
    expect(await orderStory()).toEqual(['order.placed', 'pending_payment > placed']);
    await driver.cancel(placed);
    expect(await orderStory()).toEqual(['placed > cancelled', 'order.refunded']);

    const order = await findOrder(shop.db, placed.data.reference_number);
    const [refund] = await refundsOf(shop.db, order);
    await shop.db.transaction((tx) =>
      shop.domains.orders.refunds.fail(tx, order, refund, 'Closed'),
    );
    expect(await heard('order')).toMatchObject([
      { type: 'order.refund_failed', data: { payment: { refunded: { amount: 0 } } } },
    ]);
  });

  test('a payment that lapses cancels its order', async () => {
    await buy({ payment_provider: 2 });
    shop.advance(120);
    await shop.jobs.sweepNow();
    expect(await orderStory()).toEqual(['pending_payment > cancelled']);
  });

  test('a renewal is placed like any order, and a deleted account is told', async () => {
    const customer = await withCustomers(shop).register();
    const { id } = (await customer.call('GET', '/api/me')).body.customer;
    const { body } = await customer.call('POST', '/api/subscriptions', {
      items: [{ product_variant_id: await driver.product('A'), quantity: 1 }],
      interval_months: 1,
      delivery_method: 'pickup',
      payment_provider: 1,
      expected_total: 105,
    });
    for (const days of [29, 3]) {
      shop.advance(days * DAY);
      await shop.jobs.sweepNow();
      await driver.settle();
    }
    const placed = { data: { subscription_id: body.data.id } };
    expect((await heard('order.placed')).at(-1)).toMatchObject(placed);
    expect((await customer.call('GET', '/api/orders')).body.data).toHaveLength(2);

    await customer.call('DELETE', '/api/me', { current_password: PASSWORD });
    expect(await heard('customer')).toMatchObject([{ data: { customer_id: id } }]);
  });

  test('a checkout that is rolled back tells nothing, though it had taken stock', async () => {
    await operator('PUT', '/api/operator/settings', { cod_max_total: 1 });
    const refusal = await driver.checkout(await driver.cartOf([[await driver.product('A'), 1]]));
    await operator('PUT', '/api/operator/settings', SETTINGS);
    expect(refusal.body.code).toBe('cash_limit');
    expect(await logOf()).toEqual([]);
  });
});

describe('the catalogue', () => {
  test('stock follows a sale, a cancellation and a count, unless it is not counted', async () => {
    const [counted, uncounted] = [
      await driver.product('A'),
      await driver.product('B', { counted: false }),
    ];
    const placed = await driver.place(
      await driver.cartOf([
        [counted, 2],
        [uncounted, 1],
      ]),
    );
    expect(await catalogueStory()).toEqual(['stock 18']);
    await driver.cancel(placed);
    expect(await catalogueStory()).toEqual(['stock 20']);
    await driver.patch(counted, { stock: 7 });
    expect(await catalogueStory()).toEqual(['stock 7']);
    await driver.patch(counted, { stock: 7, shelf_price: 50 });
    expect(await catalogueStory()).toEqual(['updated A']);
  });

  test("a product's form, a bulk edit and a deletion are told", async () => {
    const path = '/api/operator/products';
    const form = { name: 'Zinc', status: 'live', variants: [{ shelf_price: 42, stock: 10 }] };
    const { id, version, variants } = (await operator('POST', path, form)).data;
    expect(await catalogueStory()).toEqual(['created Zinc']);
    const recounted = [{ id: variants[0].id, shelf_price: 42, stock: 3 }];
    await operator('PUT', `${path}/${id}`, { ...form, version, variants: recounted });
    expect(await catalogueStory()).toEqual(['stock 3', 'updated Zinc']);
    await operator('PATCH', path, { ids: [id], percent_off: 10 });
    expect(await catalogueStory()).toEqual(['updated Zinc']);
    await operator('DELETE', `${path}/${id}`);
    expect(await catalogueStory()).toEqual(['deleted Zinc']);
  });

  test('an import tells what it changed, and so does removing the demo', async () => {
    const { send } = importDriver(shop);
    const file = (stock) =>
      'Handle,Title,Variant Price,Variant Inventory Tracker,Variant Inventory Qty\n' +
      `iron,Iron,30,shopify,${stock}\nkelp,Kelp,20,shopify,1`;
    await send(file(5), 'dry_run=1');
    await send(file(5));
    expect(await catalogueStory()).toEqual(['created Iron', 'created Kelp']);
    await send(file(9));
    expect(await catalogueStory()).toEqual(['stock 9', 'updated Iron']);
    await shop.db.update(products).set({ demo: true }).where(eq(products.slug, 'kelp'));
    await operator('DELETE', '/api/operator/demo');
    expect(await catalogueStory()).toEqual(['deleted Kelp']);
  });
});

describe('a delivery', () => {
  test('goes only to those who asked for its type', async () => {
    const other = await subscribe(receiver.url, ['stock.changed', 'stock.changed']);
    await buy();
    expect((await logOf(other)).map(({ type }) => type)).toEqual(['stock.changed']);
  });

  test('is retried ever later under one id, given up, resent, and at last forgotten', async () => {
    answerWith(500);
    await ping();
    await sendDue();
    const waits = [];
    for (let [entry] = await logOf(); entry.state === 'pending'; [entry] = await logOf()) {
      waits.push((Date.parse(entry.next_try_at) - shop.clock.now()) / 60_000);
      await sendDue(waits.at(-1) / 2);
      expect(receiver.seen).toHaveLength(waits.length);
      shop.setTime(entry.next_try_at);
      await sendDue();
    }
    expect(waits).toEqual([5 / 60, 0.5, 2, 10, 30, 120, 360, 900, DAY, DAY]);
    const [failed] = await logOf();
    expect(failed).toMatchObject({ state: 'failed', tries: 11, response_status: 500 });
    expect((await operator('GET', BASE)).data).toMatchObject([{ pending: 0, failed: 1 }]);

    answerWith(204);
    expect((await operator('POST', `${BASE}/${hook.id}/resend`)).data).toEqual({ resent: 1 });
    await sendDue();
    await operator('POST', `${BASE}/${hook.id}/deliveries/${failed.id}/resend`);
    await sendDue();
    expect(await logOf()).toMatchObject([{ state: 'delivered', tries: 13, failure: null }]);
    const ids = new Set(receiver.seen.map(({ headers }) => headers['webhook-id']));
    expect([...ids]).toEqual([failed.message_id]);

    for (const [days, left] of [
      [26, 1],
      [2, 0],
    ]) {
      shop.advance(days * DAY);
      await shop.jobs.sweepNow('delete-old-webhook-deliveries');
      expect(await logOf()).toHaveLength(left);
    }
  });

  test('that hangs holds up neither jobs, nor other receivers, nor its own other topics', async () => {
    const stalled = await openTestServer();
    stalled.answer = () => undefined;
    const stuck = await subscribe(stalled.url);
    await buy();
    await stalled.received(2);
    expect(await shop.jobs.drain()).toEqual([]);
    await buy();
    await receiver.received(4);
    expect(stalled.seen).toHaveLength(2);
    stalled.close();
    await sendDue();
    for (const { failure } of await logOf(stuck)) expect(failure).toMatch('could not be reached');
  });

  test('waits while its webhook is paused, which a 410 also does', async () => {
    answerWith(410);
    await ping();
    await sendDue();
    await ping();
    await sendDue(1);
    expect(receiver.seen).toHaveLength(1);
    answerWith(200);
    await operator('PATCH', `${BASE}/${hook.id}`, { paused: false });
    expect(await heard('ping')).toHaveLength(3);
  });

  test('follows no redirect', async () => {
    answerWith(307, { location: `${receiver.url}/elsewhere` });
    await ping();
    expect(await heard('ping')).toHaveLength(1);
    expect((await logOf())[0].failure).toMatch('redirects are not followed');
  });
});

describe('a private address', () => {
  const hosts = ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'];

  test('is refused to staff, in a new webhook or an old one', async () => {
    const token = await newStaffToken(shop);
    for (const host of hosts) {
      const url = `http://${host}:${receiver.port}/other`;
      for (const [method, path] of [
        ['POST', BASE],
        ['PATCH', `${BASE}/${hook.id}`],
      ]) {
        const body = { url, events: ['order.placed'] };
        expect((await shop.request(method, path, { token, body })).body.code).toBe(
          'private_address',
        );
      }
    }
    // Leaving the operator's address as it is does not name it.
    const body = { url: hook.url, events: ['order.placed'] };
    expect((await shop.request('PATCH', `${BASE}/${hook.id}`, { token, body })).status).toBe(200);
    await ping();
    expect(await heard('ping')).toHaveLength(1);
  });

  test.each(hosts)('is not connected to if a public name comes to mean %s', async (host) => {
    const url = `http://${host}:${receiver.port}`;
    await shop.db.update(webhooks).set({ url, mayBePrivate: false });
    await ping();
    expect(await heard('ping')).toEqual([]);
    expect((await logOf())[0].failure).toMatch('The address is private');
  });
});

test('the secret is in the first answer and its repeat alone', async () => {
  const body = { url: receiver.url, events: ['order.placed'], idempotency_key: randomUUID() };
  const { data } = await operator('POST', BASE, body);
  expect((await operator('POST', BASE, body)).data).toEqual(data);
  const later = [BASE, `${BASE}/${data.id}`, '/api/operator/actions'].map((path) =>
    operator('GET', path),
  );
  expect(JSON.stringify([await Promise.all(later), shop.logged])).not.toContain('whsec_');
});

test.each([[[]], [['order.eaten']], [undefined]])('the events %j are refused', async (events) => {
  const { errors } = await operator('POST', BASE, { url: receiver.url, events });
  expect(Object.keys(errors).join()).toMatch(/^events/);
});
