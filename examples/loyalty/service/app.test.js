import assert from 'node:assert/strict';
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import { createApp } from './app.js';
import { openLedgerFile } from './ledger-file.js';

const SECRET = `whsec_${randomBytes(32).toString('base64')}`;
const folder = mkdtempSync(join(tmpdir(), 'loyalty-'));
after(() => rmSync(folder, { recursive: true }));

/** The service beside a shop that knows one customer, and that notes the codes it is asked for. */
function open(file = join(folder, randomUUID())) {
  const issued = new Set();
  const shop = {
    customerOf: async (token) => (token === 'signed' ? 7 : null),
    issueCode: async (code) => void issued.add(code),
  };
  const app = createApp({ store: openLedgerFile(file), shop, webhookSecret: SECRET });
  const headers = { 'x-afiya-identity': 'signed' };

  function deliver(event, secret = SECRET) {
    const [id, now, body] = [randomUUID(), new Date(), JSON.stringify(event)];
    const signed = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(secret).sign(id, now, body),
    };
    return app.inject({ method: 'POST', url: '/webhooks', headers: signed, body });
  }

  return {
    ...{ app, file, shop, issued, deliver },
    account: async () => (await app.inject({ url: '/api/points', headers })).json(),
    redeem: (key, points = 100) =>
      app.inject({
        method: 'POST',
        url: '/api/redemptions',
        headers: { ...headers, 'idempotency-key': key },
        body: { points },
      }),
  };
}

const orderEvent = (type, day, status, refunded = 0, changes = {}) => ({
  type,
  timestamp: `2027-03-0${day}T06:00:00.000Z`,
  data: {
    ...{ reference_number: 'AF-1', customer_id: 7, coupon_code: null, status },
    ...{ total: { amount: 250.75 }, payment: { refunded: { amount: refunded } }, ...changes },
  },
});

const PLACED = orderEvent('order.placed', 1, 'placed');
const DELIVERED = orderEvent('order.status_changed', 2, 'delivered');
const REFUNDS = [40, 100.8].map((sum, at) =>
  orderEvent('order.refunded', 3 + at, 'delivered', sum),
);

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
      );

test('points wait for the delivery', async () => {
  const { deliver, account } = open();
  await deliver(PLACED);
  assert.deepEqual(await account().then((it) => [it.balance, it.expected]), [0, 250]);
  await deliver(DELIVERED);
  assert.deepEqual(await account().then((it) => [it.balance, it.expected]), [250, 0]);
});

test('refunds take points back, in whatever order and however often the events come', async () => {
  for (const events of permutations([PLACED, DELIVERED, ...REFUNDS])) {
    const { deliver, account } = open();
    for (const event of [...events, events[0]]) await deliver(event);
    assert.equal((await account()).balance, 149);
  }
});

test('neither a forged event nor a forged identity is believed', async () => {
  const { app, deliver, account } = open();
  assert.equal((await deliver(DELIVERED, randomBytes(32).toString('base64'))).statusCode, 401);
  assert.equal((await account()).balance, 0);
  assert.equal((await app.inject('/api/points')).statusCode, 401);
});

test('a repeated request spends once, and requests at once cannot overspend', async () => {
  const { deliver, redeem, account, issued } = open();
  await deliver(DELIVERED);
  await Promise.all([redeem('a'), redeem('a')]);
  assert.equal((await account()).balance, 150);
  const answers = await Promise.all([redeem('b'), redeem('c')]);
  assert.deepEqual(answers.map(({ statusCode }) => statusCode).sort(), [200, 409]);
  assert.equal(issued.size, 2);
});

test('a code that the shop could not make is made later, even after a restart', async () => {
  const first = open();
  first.shop.issueCode = () => Promise.reject(new Error('The shop is away'));
  await first.deliver(DELIVERED);
  const [{ code, ready }] = (await first.redeem('a')).json().codes;
  assert.equal(ready, false);

  const { account, issued, deliver } = open(first.file);
  assert.deepEqual((await account()).codes, [{ code, dirhams: 5, ready: true }]);
  assert.deepEqual([...issued], [code]);
  await deliver(
    orderEvent('order.placed', 5, 'placed', 0, { reference_number: 'AF-2', coupon_code: code }),
  );
  assert.deepEqual((await account()).codes, []);
});

test('a deleted customer stays forgotten when an old event comes late', async () => {
  const { deliver, account } = open();
  await deliver(DELIVERED);
  await deliver({ type: 'customer.deleted', data: { customer_id: 7 } });
  await deliver(REFUNDS[0]);
  assert.deepEqual((await account()).history, []);
});
