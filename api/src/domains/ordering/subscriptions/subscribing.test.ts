import { ADDRESS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { subscriptions } from './subscription-tables';
import { CARD, CASH, lines, newSubscriber } from './testing/subscriber-driver';

let shop, driver, shopper, a;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
});
afterAll(() => shop.close());
beforeEach(async () => {
  shopper = await newSubscriber(shop);
  ({ a } = shopper);
});
afterEach(() => shop.domains.fakes.idle());

test('a quote takes the discount off, with no offer on top', async () => {
  await driver.patch(a, { buy_one_get_one: true });
  const body = { items: [{ product_variant_id: a, quantity: 2 }], interval_months: 2 };
  expect(
    (await shop.request('POST', '/api/subscriptions/quote', { body })).body.data,
  ).toMatchObject({
    discount: { amount: 21 },
    delivery: { standard: { total: { amount: 204.75 } }, pickup: { total: { amount: 189 } } },
    payment_options: [
      { provider: CARD, refusal: null },
      { provider: CASH, refusal: null },
    ],
    next_dates: ['2027-05-01', '2027-07-01', '2027-09-01'],
  });
});

test('cash places an ordinary first order, once however often it is sent', async () => {
  const [first, second] = await Promise.all([shopper.ask(), shopper.ask()]);
  expect(second.body.data.id).toBe(first.body.data.id);
  expect(first.body.data).toMatchObject({
    status: 'active',
    next_order_on: '2027-04-01',
    orders: [{ status: 'placed', total: { amount: 110.25 }, documents: [{ kind: 'invoice' }] }],
  });
  expect(await driver.stockOf(a)).toBe(19);
  expect((await shopper.mailAbout(/is confirmed/))[0].text).toContain('Subscription');
});

test('a request that is changed after its answer was lost makes no second subscription', async () => {
  const idempotency_key = 'the-answer-was-lost';
  await shopper.ask({ idempotency_key });
  expect(await shopper.ask({ idempotency_key, interval_months: 2 })).toMatchObject({
    status: 409,
    body: { code: 'already_subscribed' },
  });
  expect(await driver.stockOf(a)).toBe(19);
});

test('a card is saved by the first payment, and only its ids, brand and last digits are kept', async () => {
  const answer = await shopper.ask({ payment_provider: CARD });
  const { id, waiting_for } = answer.body.data;
  expect(waiting_for.code).toBe('first_payment');
  expect(await shopper.pay(answer)).toBe(`/subscription/confirmation?id=${id}`);
  expect(await shopper.read(id)).toMatchObject({
    status: 'active',
    waiting_for: null,
    card: { brand: 'visa', last4: '4242' },
  });
  const [{ card }] = await shop.db.select().from(subscriptions);
  expect(Object.keys(card).sort()).toEqual(['brand', 'customerId', 'last4', 'methodId']);
});

test('a first payment that is given up leaves nothing behind', async () => {
  expect(await shopper.pay(await shopper.ask({ payment_provider: CARD }), 'cancel')).toBe(
    '/subscription/checkout?payment=cancelled',
  );
  expect((await shopper.call('GET', '/api/subscriptions')).body.data).toEqual([]);
  expect(await driver.stockOf(a)).toBe(20);
});

test('coming back to pay cash gets the last unit', async () => {
  await driver.patch(a, { stock: 1 });
  await shopper.ask({ payment_provider: CARD });
  expect((await shopper.ask()).body.data.status).toBe('active');
  expect((await shopper.call('GET', '/api/subscriptions')).body.data).toHaveLength(1);
});

test('what cannot be ordered is refused, and nothing is made', async () => {
  for (const [changes, status, code] of [
    [{ expected_total: 100 }, 409, 'total_changed'],
    [{ items: [{ product_variant_id: a, quantity: 21 }] }, 409, 'out_of_stock'],
    [{ items: lines(2_000_000_000) }, 422, 'unavailable'],
    [{ items: lines(a, a) }, 422, 'invalid_input'],
    [{ interval_months: 4 }, 422, 'invalid_input'],
    [{ payment_provider: 4 }, 422, 'invalid_input'],
    [{ address: null }, 422, 'invalid_input'],
    [
      { delivery_method: 'express', address: { ...ADDRESS, emirate: 'Ajman' } },
      422,
      'express_unavailable',
    ],
  ])
    expect(await shopper.ask(changes)).toMatchObject({ status, body: { code } });
  expect(await shop.db.$count(subscriptions)).toBe(0);
  expect((await shopper.call('GET', '/api/subscriptions/99999999999')).status).toBe(422);
});
