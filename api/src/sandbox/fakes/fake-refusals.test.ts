import { shopDriver } from '../../testing/shop-driver';
import { openTestShop } from '../../testing/test-shop';

// Each case spoils one thing in a request that the shop itself has sent, and that was taken.
let shop, at;
const PATHS = { stripe: '/v1/checkout/sessions', tabby: '/api/v2/checkout', tamara: '/checkout' };
const good = {};
const ids = {};

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  const item = await at.product(`${'x'.repeat(245)}${'🌿'.repeat(20)}`, { price: 10_500 });
  for (const [name, payment_provider] of Object.entries({ stripe: 2, tamara: 3, tabby: 4 })) {
    ids[name] = at.paymentId(await at.place(await at.cartOf([[item, 1]]), { payment_provider }));
    good[name] = shop.domains.fakes.exchanges.findLast(({ path }) => path === PATHS[name]).sent;
  }
});
afterAll(() => shop.close());

async function post(name, path, body) {
  const { origins, secret } = shop.domains.fakes;
  const isForm = name === 'stripe';
  const answer = await fetch(origins[name] + path, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${secret}`,
      ...(!isForm && { 'content-type': 'application/json' }),
    },
    body: isForm ? new URLSearchParams(body) : JSON.stringify(body),
  });
  return [answer.status, await answer.text()];
}

function spoiled(name, path, value) {
  const body = JSON.parse(JSON.stringify(good[name]));
  const keys = path.split('.');
  const last = keys.pop();
  const parent = keys.reduce((part, key) => part[key], body);
  if (value === undefined) Reflect.deleteProperty(parent, last);
  else parent[last] = value;
  return body;
}

test.each(Object.keys(PATHS))('%s takes the request unspoiled', async (name) => {
  expect((await post(name, PATHS[name], good[name]))[0]).toBe(200);
});

test.each([
  ['tabby', 'payment.buyer.phone', '+97142345678', 'buyer.phone'],
  ['tabby', 'payment.buyer.phone', '+447911123456', 'buyer.phone'],
  ['tabby', 'payment.buyer.name', undefined, 'buyer.name'],
  ['tabby', 'payment.amount', 105, 'amount'],
  ['tabby', 'payment.amount', '105.001', 'amount'],
  ['tabby', 'payment.currency', 'SAR', 'currency'],
  ['tabby', 'payment.shipping_address.zip', undefined, 'zip'],
  ['tabby', 'payment.order.discount_amount', '-1.00', 'discount_amount'],
  ['tabby', 'payment.order.items.0.category', undefined, 'category'],
  ['tabby', 'payment.order.items.0.title', 'x'.repeat(256), 'title'],
  ['tabby', 'payment.order_history', undefined, 'order_history'],
  ['tabby', 'lang', 'fr', 'bad_data'],
  ['tamara', 'consumer.phone_number', '42345678', 'consumer_invalid_phone_number'],
  [
    'tamara',
    'shipping_address.phone_number',
    '447911123456',
    'shipping_address_invalid_phone_number',
  ],
  ['tamara', 'total_amount.currency', 'SAR', 'not_supported_country_currency'],
  ['tamara', 'total_amount.amount', 0.5, 'total_amount_invalid_limit'],
  ['tamara', 'tax_amount', undefined, 'tax_amount'],
  ['tamara', 'items.0.sku', 'x'.repeat(129), 'sku'],
  ['tamara', 'merchant_url.failure', undefined, 'failure'],
  ['tamara', 'locale', 'en', 'locale'],
  ['stripe', 'line_items[0][price_data][unit_amount]', '199', 'amount_too_small'],
  ['stripe', 'line_items[0][price_data][unit_amount]', '100000000', 'amount_too_large'],
  ['stripe', 'line_items[0][price_data][unit_amount]', '-500', 'unit_amount'],
  ['stripe', 'line_items[0][price_data][product_data][name]', '', 'name'],
  ['stripe', 'payment_method_types[0]', 'card', 'payment_method_types'],
  ['stripe', 'client_reference_id', 'x'.repeat(201), 'client_reference_id'],
  ['stripe', 'expires_at', '9999999999', 'expires_at'],
  ['stripe', 'success_url', undefined, 'success_url'],
])('%s refuses a wrong %s (case %#)', async (name, path, value, said) => {
  expect(await post(name, PATHS[name], spoiled(name, path, value))).toEqual([
    400,
    expect.stringContaining(said),
  ]);
});

test("tabby refuses another merchant's code", async () => {
  expect(await post('tabby', PATHS.tabby, spoiled('tabby', 'merchant_code', 'other'))).toEqual([
    403,
    expect.stringContaining('no_permission'),
  ]);
});

const total_amount = { amount: 10, currency: 'AED' };
test.each([
  ['tabby', '/api/v2/payments/ID/captures', { amount: '10.00' }, 400, 'reference_id'],
  ['tabby', '/api/v2/payments/ID/captures', { amount: '10.00', reference_id: 'a' }, 400, 'CREATED'],
  ['tabby', '/api/v2/payments/ID/refunds', { amount: '10.00', reference_id: 'a' }, 400, 'CREATED'],
  [
    'tamara',
    '/pre-checkout/v1/eligibility',
    { order: total_amount, customer: { phone: '97142345678' } },
    400,
    'invalid_phone_number',
  ],
  ['tamara', '/payments/simplified-refund/ID', { total_amount }, 400, 'comment'],
  [
    'tamara',
    '/payments/simplified-refund/ID',
    { total_amount, comment: 'a' },
    409,
    'transition_not_allowed',
  ],
  ['tamara', '/orders/ID/cancel', { total_amount }, 409, 'transition_not_allowed'],
])('%s refuses %s with %j before any payment', async (name, path, body, status, said) => {
  expect(await post(name, path.replace('ID', ids[name]), body)).toEqual([
    status,
    expect.stringContaining(said),
  ]);
});
