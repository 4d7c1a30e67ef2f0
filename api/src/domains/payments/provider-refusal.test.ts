import { shopDriver } from '../../testing/shop-driver';
import { openTestShop } from '../../testing/test-shop';
import { DESCRIPTORS } from './descriptors';
import { keyRefusals } from './payment-tables';
import { refusalFor } from './provider-refusal';
import { ProviderFault } from './providers/payment-provider';
import { personalTexts, redact } from './redact-answer';

const PROVIDERS = [
  ['Stripe', 2],
  ['Tamara', 3],
  ['Tabby', 4],
];
let shop, at, item;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  item = await at.product('A', { stock: 900 });
  await at.settle();
});
afterAll(() => shop.close());
afterEach(async () => {
  await at.faults({});
  await at.settle();
  await shop.db.delete(keyRefusals);
});

const order = async (payment_provider, changes = {}, quantity = 1) =>
  at.checkout(await at.cartOf([[item, quantity]]), { payment_provider, ...changes });
const onToday = async () => (await shop.operator('GET', '/api/operator/today')).body.refused_keys;
const lastLogged = () => shop.logged.findLast(({ msg }) => msg === 'A provider refused a call');

test.each([
  [2, 'email_invalid'],
  [3, '"error_code":"consumer_invalid_email"'],
  [4, '"errorType":"bad_data"'],
])(
  'an address that provider %i refuses is an error at its field, and the body is logged',
  async (id, quoted) => {
    const stock = await at.stockOf(item);
    const customer = {
      first_name: 'A',
      last_name: 'B',
      email: 'two..dots@example.com',
      phone_number: '0501234567',
    };
    const { status, body } = await order(id, { customer });
    expect([status, body.code, Object.keys(body.errors)]).toEqual([
      422,
      'payment_refused',
      ['customer.email'],
    ]);
    expect(lastLogged()).toMatchObject({
      call: 'create',
      status: 400,
      body: expect.stringContaining(quoted),
    });
    expect([await at.stockOf(item), await onToday()]).toEqual([stock, []]);
  },
);

test("a total over Tamara's own limit is refused at the way to pay", async () => {
  expect((await order(3, {}, 500)).body.errors).toEqual({
    payment_provider: [expect.stringContaining("outside Tamara's limits")],
  });
});

test.each([
  [
    'tamara',
    400,
    { codes: ['shipping_address_invalid_phone_number'] },
    'customer.phone_number',
    /UAE mobile/,
  ],
  [
    'tamara',
    400,
    { codes: ['not_supported_country_currency'], said: 'No' },
    'payment_provider',
    /does not serve/,
  ],
  [
    'tamara',
    400,
    { codes: ['total_amount_invalid_limit_24hrs_gmv'] },
    'payment_provider',
    /cannot be used/,
  ],
  [
    'tabby',
    400,
    { codes: ['bad_data'], said: 'invalid buyer phone' },
    'customer.phone_number',
    /UAE mobile/,
  ],
  [
    'tabby',
    400,
    { codes: ['bad_data'], said: 'wrong currency' },
    'payment_provider',
    /cannot be used/,
  ],
  ['tabby', 403, { said: 'no permission to use this phone' }, 'payment_provider', /is unavailable/],
  ['tabby', 429, {}, 'payment_provider', /not responding/],
  ['stripe', 500, {}, 'payment_provider', /not responding/],
])('%s answers %i with %j', (slug, status, answer, field, message) => {
  const { refusals } = DESCRIPTORS.find((each) => each.slug === slug);
  expect(refusalFor(new ProviderFault('Refused', status, answer), 'It', refusals).errors).toEqual({
    [field]: [expect.stringMatching(message)],
  });
});

describe.each(PROVIDERS)('%s', (name, id) => {
  test.each([
    ['unauthorised', 401],
    ['forbidden', 403],
  ])('%s is on Today until it takes the keys again', async (calls, status) => {
    await at.faults({ calls });
    expect((await order(id)).body.message).toContain('is unavailable at the moment');
    expect(await onToday()).toMatchObject([
      { name, status, advice: expect.stringContaining(name.toUpperCase()) },
    ]);
    await at.faults({});
    expect((await order(id)).status).toBe(200);
    expect(await onToday()).toEqual([]);
  });
});

test('a 403 to one kind of call outlasts the success of another, but not a change of keys', async () => {
  const paid = (await order(2)).body;
  await at.follow(await at.choose(paid, 'pay'));
  await at.faults({ calls: 'forbidden', calls_matching: 'POST /v1/refunds' });
  await at.refund(paid, { amount: 10 });
  await at.settle();
  expect((await order(2)).status).toBe(200);
  expect(await onToday()).toMatchObject([{ name: 'Stripe', status: 403 }]);
  await shop.db.update(keyRefusals).set({ keysHash: 'of earlier keys' });
  expect(await onToday()).toEqual([]);
});

test('what is logged of a body names no shopper and no key', () => {
  const request = {
    reference: 'AF-1',
    buyer: { firstName: 'Example' },
    address: { line: 'Palm Court, Al Barsha' },
  };
  const body =
    '{"error":"AF-1: Example at Palm Court, x@example.com, +971 50 123 4567, sk_live_**ab, hush"}';
  expect(redact(body, ['hush', ...personalTexts([request])])).toBe(
    '{"error":"AF-1: [hidden] at [hidden], [hidden], [hidden], [hidden], [hidden]"}',
  );
});
