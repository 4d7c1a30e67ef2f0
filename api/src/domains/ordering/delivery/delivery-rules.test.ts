import { DEFAULT_DELIVERY_RULES, WEEKDAYS } from '@afiya/contracts/cart-checkout/delivery-rules';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

const RULES = '/api/operator/delivery';
const EMIRATE_RULES = {
  Sharjah: { fee: 31.5, free_from: 'never', days: { min: 3, max: 5 } },
  Fujairah: { delivers: false },
};
let shop, driver, variant;

const set = (body) => shop.operator('PUT', RULES, body);
const to = (emirate) => ({ address: { ...ADDRESS, emirate } });
const newCart = () => driver.cartOf([[variant, 1]]);

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  variant = await driver.product('A', { stock: 100 });
});
afterAll(() => shop.close());
beforeEach(async () => {
  shop.setTime('2027-03-01T10:00:00+04:00');
  expect((await set({ ...DEFAULT_DELIVERY_RULES, emirates: EMIRATE_RULES })).status).toBe(200);
});

test('every cart call quotes the emirate that it is given', async () => {
  const { cart_uuid: uuid, delivery } = await newCart();
  expect(delivery.standard.fee.amount).toBe(15.75);
  const send = (method, path, body) =>
    shop.request(method, `/api${path}`, { body: { ...body, emirate: 'Sharjah' } });
  const line = { cart: uuid, uuid, product_variant_id: variant, quantity: 3 };
  for (const { body } of [
    await shop.request('GET', `/api/cart/${uuid}?emirate=Sharjah`),
    await send('POST', '/cart/add', line),
    await send('PUT', '/cart/quantity', line),
    await send('POST', '/coupon/apply', { cart_uuid: uuid, coupon_code: await driver.code() }),
    await send('POST', '/coupon/remove', { cart_uuid: uuid }),
    await send('DELETE', '/cart/remove', line),
  ])
    expect(body.delivery.standard.fee.amount).toBe(31.5);
  expect((await shop.request('GET', `/api/cart/${uuid}?emirate=Oman`)).body.errors).toHaveProperty(
    'emirate',
  );
});

test("an order pays its emirate's fee, and keeps its days when the rules change", async () => {
  const cart = await newCart();
  expect((await driver.checkout(cart, to('Sharjah'))).body.code).toBe('total_changed');
  const placed = await driver.place(cart, { ...to('Sharjah'), expected_total: 136.5 });
  await set({ emirates: {} });
  const promise = 'Arrives between Thu 4 Mar and Sat 6 Mar';
  expect(await driver.reread(placed)).toMatchObject({ delivery_fee: { amount: 31.5 }, promise });
  expect((await driver.mailOf(placed))[0].text).toContain(promise);
});

const express = (emirates, changes?) => ({
  express: { ...DEFAULT_DELIVERY_RULES.express, emirates, ...changes },
});

test.each([
  [{}, 'standard', 'Fujairah', 'address.emirate', 'We do not deliver to Fujairah'],
  [{}, 'express', 'Ajman', 'delivery_method', 'Express Delivery is only available in Dubai'],
  [
    express([]),
    'express',
    'Dubai',
    'delivery_method',
    'Express Delivery is not offered by this shop',
  ],
  [
    express(['Ajman'], { from: '11:30' }),
    'express',
    'Ajman',
    'delivery_method',
    'Express Delivery is available for orders from 11:30 AM to 06:00 PM',
  ],
  [
    { holidays: ['2027-03-01'] },
    'express',
    'Dubai',
    'delivery_method',
    'Express Delivery is not available today',
  ],
  [
    { pickup: { offered: false, hours: 2 } },
    'pickup',
    'Dubai',
    'delivery_method',
    'Store Pickup is not offered by this shop',
  ],
])('with %j, %s to %s is refused', async (rules, delivery_method, emirate, field, message) => {
  await set(rules);
  const { body } = await driver.checkout(await newCart(), { delivery_method, ...to(emirate) });
  expect(body.errors).toEqual({ [field]: [message] });
});

test.each([
  [{ days: { min: 3, max: 2 } }, 'days.max'],
  [{ emirates: { Ajman: { fee: -1 } } }, 'emirates.Ajman.fee'],
  [{ emirates: { Dubai: { delivers: false } } }, 'express.emirates'],
  [{ cutoff: '25:00' }, 'cutoff'],
  [{ days_off: WEEKDAYS }, 'days_off'],
  [{ holidays: ['2027-02-30'] }, 'holidays.0'],
  [express(['Dubai'], { until: '08:00' }), 'express.until'],
  [{ store: { opens: '10:00', closes: '11:00', closed_on: [] } }, 'pickup.hours'],
  [
    {
      ...express([]),
      pickup: { offered: false, hours: 2 },
      emirates: Object.fromEntries(EMIRATES.map((each) => [each, { delivers: false }])),
    },
    'pickup.offered',
  ],
])('%j is refused at %s, and changes nothing', async (rules, field) => {
  const before = (await shop.operator('GET', RULES)).body;
  expect(Object.keys((await set({ ...rules, delivery_fee: 1 })).body.errors)).toEqual([field]);
  expect((await shop.operator('GET', RULES)).body).toEqual(before);
});

test("a save does not overwrite a colleague's", async () => {
  const { version } = (await shop.operator('GET', RULES)).body.data;
  expect((await set({ cutoff: '14:00', version })).status).toBe(200);
  expect((await set({ cutoff: '15:00', version })).body.code).toBe('changed_meanwhile');
});

test("a renewal pays its emirate's fee, and waits once delivery there has ended", async () => {
  const people = withCustomers(shop);
  const shopper = await people.register();
  const made = await shopper.call('POST', '/api/subscriptions', {
    items: [{ product_variant_id: variant, quantity: 1 }],
    interval_months: 1,
    delivery_method: 'standard',
    ...to('Sharjah'),
    payment_provider: 1,
    expected_total: 136.5,
  });
  const path = `/api/subscriptions/${made.body.data.id}`;
  async function on(day) {
    shop.setTime(`${day}T10:00:00+04:00`);
    await shop.jobs.sweepNow('renew-subscriptions');
    return (await shopper.call('GET', path)).body.data;
  }
  expect((await on('2027-04-01')).orders.map(({ total }) => total.amount)).toEqual([136.5, 136.5]);

  await set({ emirates: { Sharjah: { delivers: false } } });
  await on('2027-04-27');
  expect((await people.mailTo(shopper.email)).map(({ text }) => text).join()).toContain(
    'We do not deliver to Sharjah',
  );
  const held = await on('2027-05-01');
  expect([held.orders.length, held.waiting_for.code]).toEqual([2, 'no_delivery']);
  expect((await shopper.call('POST', `${path}/order-now`, {})).body.code).toBe(
    'delivery_unavailable',
  );
  expect((await shopper.call('PATCH', path, { interval_months: 2 })).status).toBe(200);

  await shopper.call('PATCH', path, to('Dubai'));
  expect((await on('2027-05-01')).orders[0].total.amount).toBe(120.75);
});
