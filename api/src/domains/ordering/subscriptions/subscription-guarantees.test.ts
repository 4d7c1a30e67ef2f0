import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { subscriptions } from './subscription-tables';

let shop, driver, people, shopper, a, b, path;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
});
afterAll(() => shop.close());
beforeEach(async () => {
  shop.setTime('2027-03-01T06:00:00Z');
  await driver.faults({});
  await set({ ...SETTINGS, subscription_discount_percent: 10 });
  shopper = await people.register();
  [a, b] = [await driver.product('A'), await driver.product('B')];
});
afterEach(async () => {
  await shop.domains.fakes.idle();
  await shop.db.delete(subscriptions);
});

const set = (values) => shop.operator('PUT', '/api/operator/settings', values);
const read = async () => (await shopper.call('GET', path)).body.data;
const lastTotal = async () => (await read()).orders[0].total.amount;
const line = (id, quantity = 1) => ({ product_variant_id: id, quantity });
const ask = (changes = {}) =>
  shopper.call('POST', '/api/subscriptions', {
    items: [line(a)],
    interval_months: 1,
    delivery_method: 'standard',
    address: ADDRESS,
    payment_provider: 1,
    expected_total: 110.25,
    ...changes,
  });

async function subscribe(changes = {}) {
  const { body } = await ask(changes);
  if (body.redirect_url) await driver.follow(await driver.choose(body, 'pay'));
  path = `/api/subscriptions/${body.data.id}`;
  await read();
  return body.data.id;
}
async function on(day) {
  shop.setTime(`2027-${day}T10:00:00+04:00`);
  await shop.jobs.sweepNow('renew-subscriptions');
  await shop.domains.fakes.idle();
}

describe('after a reminder of 110.25', () => {
  test.each([
    ['the price rises', () => driver.patch(a, { shelf_price: 150 }), 110.25],
    ['the discount ends', () => set({ subscription_discount_percent: 0 }), 110.25],
    ['delivery gets dearer', () => set({ delivery_fee: 30 }), 110.25],
    ['the price falls', () => driver.patch(a, { shelf_price: 80 }), 87.75],
    ['the discount grows', () => set({ subscription_discount_percent: 20 }), 99.75],
    ['delivery gets cheaper', () => set({ delivery_fee: 5.25 }), 99.75],
  ])('%s', async (_, change, total) => {
    await subscribe();
    await on('03-27');
    await change();
    expect(await read()).toMatchObject({ is_price_held: true, total: { amount: total } });
    await on('04-01');
    expect([(await read()).orders.length, await lastTotal()]).toEqual([2, total]);
  });

  test('a rise waits for the period after, which has its own reminder', async () => {
    await subscribe();
    await on('03-27');
    await driver.patch(a, { shelf_price: 150 });
    for (const day of ['04-01', '04-26', '05-01']) await on(day);
    expect(await lastTotal()).toBe(150.75);
  });

  test('more units keep the announced price, and a new item has that of the day', async () => {
    await subscribe();
    await on('03-27');
    await driver.patch(a, { shelf_price: 150 });
    await driver.patch(b, { shelf_price: 50 });
    await shopper.call('PATCH', path, { items: [line(a, 2), line(b)] });
    await on('04-01');
    expect(await lastTotal()).toBe(189 + 45);
  });

  test('a declined order stays due, and a new card pays the announced price', async () => {
    await subscribe({ payment_provider: 2 });
    await on('03-27');
    expect((await read()).is_due).toBe(false);
    await driver.faults({ saved_cards: 'decline' });
    await on('04-01');
    await driver.patch(a, { shelf_price: 150 });
    expect(await read()).toMatchObject({ is_due: true, total: { amount: 110.25 } });

    await driver.faults({});
    const page = await shopper.call('POST', `${path}/payment-method`, { payment_provider: 2 });
    await driver.choose(page.body, 'pay');
    await on('04-01');
    expect(await read()).toMatchObject({
      is_due: false,
      orders: [{ total: { amount: 110.25 } }, {}],
    });
  });
});

test('a fall below the free-delivery threshold does not bring a fee', async () => {
  await subscribe({ items: [line(a, 2), line(b)], expected_total: 226.8 });
  await on('03-27');
  await driver.patch(b, { shelf_price: 10 });
  await on('04-01');
  expect(await lastTotal()).toBe(198);
});

test('an item that is sold out at the reminder comes back within the amount that it named', async () => {
  await subscribe({ items: [line(a), line(b)], expected_total: 148.05 });
  await driver.patch(b, { stock: 0 });
  await on('03-27');
  const [reminder] = (await people.mailTo(shopper.email)).filter(({ subject }) =>
    subject.includes('next subscription order'),
  );
  expect(reminder.text).toContain('AED 148.05 at the most');
  await driver.patch(b, { stock: 5, shelf_price: 60 });
  await on('04-01');
  expect(await lastTotal()).toBe(148.05);
});

test.each(['skip', 'order-now'])('%s says when the date that was seen has gone', async (action) => {
  await subscribe();
  const act = async (next_order_on) =>
    (await shopper.call('POST', `${path}/${action}`, { next_order_on })).body;
  await on('04-01');
  expect(await act('2027-04-01')).toMatchObject({
    is_stale: true,
    data: { next_order_on: '2027-05-01', orders: [{}, {}] },
  });
  expect((await act('2027-05-01')).is_stale).toBeFalsy();
});

describe('the recipient', () => {
  const other = { first_name: 'Other', last_name: 'Person', phone_number: '+971559876543' };

  test('follows the profile when it is the holder of the account', async () => {
    const { customer } = (await shopper.call('GET', '/api/me')).body;
    await subscribe({ customer });
    await shopper.call('PUT', '/api/authentication/customer-update', { ...customer, ...other });
    await on('04-01');
    expect(await read()).toMatchObject({
      customer: { ...other, is_account_holder: true },
      orders: [{ customer: other }, {}],
    });
  });

  test('can be changed to somebody else, and back', async () => {
    await subscribe();
    await shopper.call('PATCH', path, { customer: other });
    await on('04-01');
    expect(await read()).toMatchObject({
      customer: { ...other, is_account_holder: false },
      orders: [{ customer: other }, {}],
    });
    const { body } = await shopper.call('PATCH', path, { customer: null });
    expect(body.data.customer.is_account_holder).toBe(true);
  });
});

test('a second subscription of the same goods is made only once the first is acknowledged', async () => {
  const first = await subscribe({ beside: [] });
  expect(await ask({ beside: [] })).toMatchObject({ status: 409, body: { code: 'same_goods' } });
  expect((await ask({ beside: [], items: [line(b)], expected_total: 53.55 })).status).toBe(200);
  expect((await ask({ beside: [first] })).body.data.id).not.toBe(first);
  expect(await driver.stockOf(a)).toBe(18);
});

describe('the ceiling for cash', () => {
  // The other tests' undelivered orders have the same phone number.
  beforeEach(() => shop.database.run(`update orders set phone_number = '+971500000009'`));
  afterEach(() => set({ cod_max_total: 5000 }));
  const refused = { status: 422, body: { code: 'cash_limit' } };

  test('is named in the quote', async () => {
    await set({ cod_max_total: 100 });
    const { body } = await shopper.call('POST', '/api/subscriptions/quote', {
      items: [line(a)],
      interval_months: 1,
    });
    expect(body.data.payment_options.map(({ refusal }) => refusal)).toEqual([
      null,
      expect.stringContaining('up to AED 100.00'),
    ]);
  });

  test('stops an edit of the items, and a change from card to cash', async () => {
    await set({ cod_max_total: 150 });
    await subscribe();
    expect(await shopper.call('PATCH', path, { items: [line(a, 2)] })).toMatchObject(refused);
    expect((await read()).items[0].quantity).toBe(1);
    await subscribe({ payment_provider: 2 });
    expect((await shopper.call('PATCH', path, { items: [line(a, 2)] })).status).toBe(200);
    expect(
      await shopper.call('POST', `${path}/payment-method`, { payment_provider: 1 }),
    ).toMatchObject(refused);
  });

  test('stops Order now once twice that is undelivered', async () => {
    await subscribe();
    await set({ cod_max_total: 150 });
    expect((await shopper.call('POST', `${path}/order-now`, {})).status).toBe(200);
    expect(await shopper.call('POST', `${path}/order-now`, {})).toMatchObject(refused);
    expect(await driver.stockOf(a)).toBe(18);
  });

  test('holds a renewal back and says so, until a smaller order fits', async () => {
    await subscribe({ items: [line(a, 2)], expected_total: 204.75 });
    await set({ cod_max_total: 200 });
    await on('04-01');
    const { orders, waiting_for } = await read();
    expect([orders.length, await driver.stockOf(a)]).toEqual([1, 18]);
    expect(waiting_for).toMatchObject({
      code: 'cash_limit',
      can_pay: false,
      retry_on: '2027-04-02',
    });
    expect((await driver.mailOf({ data: orders[0] })).at(-1).subject).toContain('on hold');
    const today = (await shop.operator('GET', '/api/operator/today')).body;
    expect(today.failed_renewals.data[0].reason).toContain('ceiling');

    await shopper.call('PATCH', path, { items: [line(a)] });
    await on('04-01');
    expect([(await read()).orders.length, (await read()).waiting_for]).toEqual([2, null]);
  });
});

describe('sent again with its key', () => {
  const idempotency_key = 'a-key-whose-answer-was-lost';

  test('subscribing by card leads to the same page, and once paid to the running subscription', async () => {
    const send = () => ask({ payment_provider: 2, idempotency_key });
    const [first, second] = await Promise.all([send(), send()]);
    shop.advance(20);
    for (const { body } of [second, await send()])
      expect(body.redirect_url).toBe(first.body.redirect_url);
    await driver.follow(await driver.choose(first.body, 'pay'));
    const { body } = await send();
    expect([body.data.id, body.data.status, body.redirect_url]).toEqual([
      first.body.data.id,
      'active',
      undefined,
    ]);
    expect(await driver.stockOf(a)).toBe(19);
  });

  test('subscribing runs afresh after the provider was down', async () => {
    await driver.faults({ calls: 'fail' });
    expect((await ask({ payment_provider: 2, idempotency_key })).status).toBe(424);
    await driver.faults({});
    expect((await ask({ payment_provider: 2, idempotency_key })).body.redirect_url).toBeDefined();
    expect(await driver.stockOf(a)).toBe(19);
  });

  test.each([
    ['skip', 1],
    ['order-now', 2],
  ])('%s is done once, and answered as things stand', async (action, orders) => {
    await subscribe();
    const send = () => shopper.call('POST', `${path}/${action}`, { idempotency_key });
    await Promise.all([send(), send()]);
    await shopper.call('PATCH', path, { interval_months: 2 });
    const { data } = (await send()).body;
    expect([data.next_order_on, data.interval_months, data.orders.length]).toEqual([
      '2027-05-01',
      2,
      orders,
    ]);
  });
});

test('tries that the provider fails do not use up the limit on tries', async () => {
  const byCard = { payment_provider: 2 };
  await subscribe(byCard);
  const tries = [
    () => ask({ ...byCard, interval_months: 2 }),
    () => shopper.call('POST', `${path}/payment-method`, byCard),
  ];
  await driver.faults({ calls: 'unauthorised' });
  for (let round = 0; round < 20; round += 1)
    for (const attempt of tries) expect((await attempt()).status).toBe(424);
  await driver.faults({});
  for (const attempt of tries) expect((await attempt()).status).toBe(200);
});
