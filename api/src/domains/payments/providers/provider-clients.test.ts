import { once } from 'node:events';
import { createServer } from 'node:http';
import { SignJWT } from 'jose';
import Stripe from 'stripe';
import { createStripe } from './stripe/stripe-client';
import { createTabby } from './tabby/tabby-client';
import { createTamara } from './tamara/tamara-client';

// Answers that the fakes never give, from a server that says whatever the test wants.
let answer, calls, server, adapters;
const SECRET = 'a-secret-for-tests';

function connect(timeoutMs) {
  const common = { baseUrl: `http://127.0.0.1:${server.address().port}`, timeoutMs };
  return {
    stripe: createStripe({ ...common, secretKey: 'sk_test_x', webhookSecret: SECRET }),
    tabby: createTabby({ ...common, secretKey: 'sk_test_x', merchantCode: 'x' }),
    tamara: createTamara({
      ...common,
      apiToken: 'x',
      notificationToken: SECRET,
    }),
  };
}

beforeAll(async () => {
  server = createServer((request, response) => {
    calls.push(request.headers);
    if (answer)
      response.writeHead(answer.status ?? 200).end(answer.text ?? JSON.stringify(answer.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  adapters = connect(20_000);
});
beforeEach(() => void (calls = []));
afterAll(() => {
  server.close();
  server.closeAllConnections();
});

describe.each(['stripe', 'tabby', 'tamara'])('%s', (name) => {
  test('gives up on a provider that never answers', async () => {
    answer = null;
    await expect(connect(100)[name].fetch('id')).rejects.toMatchObject({ name: 'ProviderFault' });
  });

  test('takes a page of HTML as a fault', async () => {
    answer = { text: '<h1>Maintenance</h1>' };
    await expect(adapters[name].fetch('id')).rejects.toMatchObject({ name: 'ProviderFault' });
  });
});

test.each([
  ['stripe', 2],
  ['tabby', 2],
  ['tamara', 1],
])('%s gets %i tries at a call that moves money', async (name, tries) => {
  answer = { status: 500, body: { error: { type: 'api_error' } } };
  const { abandon, refund } = adapters[name];
  await expect(
    abandon?.('id') ?? refund('id', { amount: 1, key: 'k', reason: 'r' }),
  ).rejects.toThrow('500');
  expect(calls).toHaveLength(tries);
  expect(new Set(calls.map((headers) => headers['idempotency-key'])).size).toBe(1);
});

test.each([
  ['CLOSED', null, { state: 'voided', returned: 10_000 }],
  ['CLOSED', [{ amount: '100.00' }], { state: 'captured', returned: 0 }],
  ['CLOSED', [{ amount: '60' }], { state: 'captured', returned: 4000 }],
  ['SOMETHING_NEW', null, { state: 'pending', amount: 10_000 }],
])('Tabby: %s with captures %j', async (status, captures, payment) => {
  answer = {
    body: {
      status,
      captures,
      refunds: null,
      amount: '100',
      currency: 'AED',
      order: { reference_id: 'R' },
    },
  };
  expect(await adapters.tabby.fetch('id')).toMatchObject(payment);
});

test("Tabby: a rejection's reason is found in its other place too", async () => {
  answer = {
    body: {
      status: 'rejected',
      configuration: {
        available_products: { installments: [{ rejection_reason: 'order_amount_too_low' }] },
      },
    },
  };
  expect(await adapters.tabby.whyIneligible({}, 100)).toContain('below the minimum');
});

test('Tamara: amounts may be text, and may come in lists', async () => {
  const money = (amount) => ({ amount, currency: 'AED' });
  answer = {
    body: {
      status: 'partially_refunded',
      order_reference_id: 'R',
      total_amount: money('19.99'),
      refunded_amount: [money(1.1), money('2.2')],
    },
  };
  expect(await adapters.tamara.fetch('id')).toMatchObject({
    state: 'captured',
    amount: 1999,
    returned: 330,
  });
});

test('Tamara: a webhook needs a fresh HS256 token under the notification key', async () => {
  const read = async (alg, key, expiry) => {
    const tamaraToken = await new SignJWT()
      .setProtectedHeader({ alg })
      .setExpirationTime(expiry)
      .sign(Buffer.from(key));
    return adapters.tamara.readWebhook({
      headers: {},
      query: { tamaraToken },
      bytes: Buffer.from('{"order_reference_id":"R"}'),
    });
  };
  expect(await read('HS256', SECRET, '15m')).toEqual({ reference: 'R' });
  expect([
    await read('HS256', 'other', '15m'),
    await read('HS512', SECRET, '15m'),
    await read('HS256', SECRET, '-5m'),
  ]).toEqual([null, null, null]);
});

test("Stripe: a webhook's signature covers its bytes and its age", async () => {
  const payload = JSON.stringify({
    object: 'event',
    data: { object: { metadata: { order_reference: 'R' } } },
  });
  const read = (sent, age) => {
    const header = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: SECRET,
      timestamp: Math.floor(Date.now() / 1000) - age,
    });
    return adapters.stripe.readWebhook({
      headers: { 'stripe-signature': header },
      query: {},
      bytes: Buffer.from(sent),
    });
  };
  expect([await read(payload, 0), await read(`${payload} `, 0), await read(payload, 400)]).toEqual([
    { reference: 'R' },
    null,
    null,
  ]);
});
