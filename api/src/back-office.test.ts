import { parse } from 'csv-parse/sync';
import { changePassword } from '@afiya/contracts/account/authentication';
import { isOperatorWrite } from './core/http/action-log';
import { openShop } from './shop';
import { SETTINGS, shopDriver } from './testing/shop-driver';
import { newEmail, PASSWORD, person, withCustomers } from './testing/test-customers';
import { openTestShop } from './testing/test-shop';

let shop, driver, people;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
const buy = async (lines, changes?, code?) =>
  driver.place(await driver.cartOf(lines, code), changes);
const reference = (placed) => placed.data.reference_number;

async function deliver(placed) {
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
}

async function signInAt(url) {
  const token = new URL(url).searchParams.get('token');
  return (await people.auth('login-with-magic-link', { token })).body.data?.token;
}

const statusFor = async (token) =>
  (await shop.request('GET', '/api/operator/staff', { token })).status;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
  await operator('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());

describe('staff', () => {
  test("the sandbox's link signs a staff member in once, until a start without the sandbox", async () => {
    const [url] = /http\S+\/login\?\S+/.exec(shop.notes.join('\n'))!;
    const token = await signInAt(url);
    expect(await statusFor(token)).toBe(200);
    expect(await signInAt(url)).toBeUndefined();

    const notes: string[] = [];
    const real = await openShop({
      config: { ...shop.config, sandbox: false },
      log: shop.log,
      terminal: { progress() {}, note: (line) => notes.push(line) },
      database: shop.config.databaseUrl ? undefined : { ...shop.database, close: async () => {} },
    });
    await real.close();
    expect(await statusFor(token)).toBe(401);
    expect(notes.join()).toContain('afiya staff add EMAIL');
  });

  test('whoever registered an address without proving it does not become staff with it', async () => {
    const { email, token } = await people.register();
    const { sign_in_url } = await operator('POST', '/staff', { email: ` ${email.toUpperCase()}` });
    expect(await statusFor(token)).toBe(401);
    expect((await people.auth('login', { email, password: PASSWORD })).status).toBe(401);
    expect(await statusFor(await signInAt(sign_in_url))).toBe(200);
  });

  test('staff cannot appoint staff, and a removal holds at once', async () => {
    const email = newEmail();
    const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
    const body = { email: newEmail() };
    expect((await shop.request('POST', '/api/operator/staff', { body, token })).status).toBe(403);
    expect((await operator('GET', '/staff')).data).toContainEqual(
      expect.objectContaining({ email }),
    );

    await operator('DELETE', `/staff/${email}`);
    expect(await statusFor(token)).toBe(403);
    expect((await operator('DELETE', `/staff/${email}`)).message).toBe(
      `${email} is not on the staff`,
    );
  });

  test('a staff password has 12 characters, and a short one does not spend a reset link', async () => {
    const email = newEmail();
    const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
    const twice = (password) => ({ password, confirm_password: password });
    const refusal = { password: ['A staff password needs at least 12 characters'] };
    const changed = await shop.request(changePassword.method, changePassword.path, {
      body: twice('eleven char'),
      token,
    });
    expect(changed.body.errors).toEqual(refusal);

    await people.auth('forgot-password', { email });
    const link = await people.linkTo(email, '/reset-password');
    const reset = (password) => people.auth('reset-password', { token: link, ...twice(password) });
    expect((await reset('eleven char')).body.errors).toEqual(refusal);
    expect((await reset('twelve chars')).status).toBe(200);
  });
});

describe('the action log', () => {
  const newest = async () => (await operator('GET', '/actions')).data[0];

  test('names who changed what, and leaves out reads, refusals and shoppers', async () => {
    const email = newEmail();
    const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
    const variant = await driver.product('A');
    const patch = (body) =>
      shop.request('PATCH', `/api/operator/variants/${variant}`, { body, token });
    await patch({ shelf_price: 99, stock: 4 });
    await patch({ reduced_price: 500 });
    await driver.cartOf([[variant, 1]]);

    expect(await newest()).toMatchObject({
      actor: email,
      description: 'Edited A: price AED 105.00 → AED 99.00; stock 20 → 4',
      finished: true,
    });
    expect((await operator('GET', `/actions?q=${email}+price`)).meta.total).toBe(1);
  });

  test('has a write whose handler knows nothing of it', async () => {
    await driver.faults({});
    expect(await newest()).toMatchObject({
      actor: 'operator',
      call: 'PUT /api/operator/sandbox/faults',
    });
  });

  test('covers every write under /api/operator', () => {
    const writes = shop.routes.all.filter(
      ({ method, path }) => method !== 'GET' && path.startsWith('/api/operator/'),
    );
    expect(writes.length).toBeGreaterThan(20);
    expect(writes.filter((route) => !isOperatorWrite(route))).toEqual([]);
  });
});

describe('orders', () => {
  test('are found by number, phone, address or name, however those are typed', async () => {
    const variant = await driver.product('A');
    const customer = {
      ...person('layla_h@example.com'),
      first_name: 'Layla',
      phone_number: '055 987 6543',
    };
    const number = reference(await buy([[variant, 1]], { customer }));
    await buy([[variant, 1]], { customer: person('laylaxh@example.com') });
    const typed = [
      number.toLowerCase().replaceAll('-', ' '),
      number.slice(-9),
      '+971 55 987 6543',
      '٠٥٥٩٨٧٦٥٤٣',
      '055 987',
      'LAYLA_H@',
      'layla_ customer',
    ];
    for (const q of typed) {
      const { data } = await operator('GET', `/orders?${new URLSearchParams({ q })}`);
      expect([q, data.map((order) => order.reference_number)]).toEqual([q, [number]]);
    }
  });

  test("a line's units give back exactly what it cost, each of them once", async () => {
    const variant = await driver.product('C');
    const placed = await buy([[variant, 3]], {}, await driver.code({ amount_off: 1 }));
    expect((await driver.reread(placed)).handling).toMatchObject({
      cash_due: { amount: 46.58 },
      refundable: { amount: 0 },
      next_status: 'packed',
    });
    await deliver(placed);
    const one = { lines: [{ variant_id: variant, quantity: 1 }] };
    const first = { ...one, restock: true, idempotency_key: 'the-same-key-twice' };
    for (const body of [first, first, one, one]) await driver.refund(placed, body);

    expect((await driver.refund(placed, one)).body.message).toBe(
      'Only 0 of C can still be refunded',
    );
    await driver.refund(placed, { delivery: true });
    const { handling, payment } = await driver.reread(placed);
    expect(handling.refunds.map(({ amount }) => amount.amount)).toEqual([
      10.28, 10.27, 10.28, 15.75,
    ]);
    expect([payment.status, handling.units_refunded]).toEqual(['refunded', [3]]);
    expect(await driver.stockOf(variant)).toBe(18);
  });

  test('units put back by a refund do not come back again with a cancellation', async () => {
    const variant = await driver.product('A');
    const placed = await buy([[variant, 3]], { payment_provider: 2 });
    await driver.follow(await driver.choose(placed, 'pay'));
    await driver.refund(placed, { lines: [{ variant_id: variant, quantity: 2 }], restock: true });
    expect(await driver.stockOf(variant)).toBe(19);
    await driver.setStatus(placed, 'cancelled');
    await driver.settle();
    expect(await driver.stockOf(variant)).toBe(20);
    expect((await driver.reread(placed)).payment.refunded.amount).toBe(315);
  });
});

test('Today has express first, then the earliest deadline, with pickups and low stock apart', async () => {
  const variant = await driver.product('B', { stock: 4 });
  const standard = await buy([[variant, 1]]);
  shop.setTime('2027-03-05T06:00:00Z');
  const pickup = await buy([[variant, 1]], { delivery_method: 'pickup' });
  const later = await buy([[variant, 1]]);
  const express = await buy([[variant, 1]], { delivery_method: 'express' });

  const today = await operator('GET', '/today');
  const queue = today.to_send.data.map((order) => order.reference_number);
  expect([queue[0], ...queue.slice(-2)]).toEqual([express, standard, later].map(reference));
  expect(today.pickups).toMatchObject({
    total: 1,
    data: [{ reference_number: reference(pickup) }],
  });
  expect(today.low_stock.data[0]).toMatchObject({ variant_id: variant, stock: 0 });
  expect(today.sales.days).toHaveLength(30);
  expect(today.sales.days.at(-1)).toMatchObject({
    day: '2027-03-05',
    invoices: 3,
    total: { amount: 168 },
  });
});

test("the sales export keeps Dubai's days, agrees with the totals, and runs no formula", async () => {
  const variant = await driver.product('A');
  shop.setTime('2027-03-31T19:59:00Z');
  await buy([[variant, 1]]);
  shop.advance(1);
  const customer = { ...person(), first_name: '=1+1', last_name: '"ليلى", Jr' };
  const placed = await buy([[variant, 2]], { customer });
  await deliver(placed);
  await driver.refund(placed, { amount: 21, reason: '@SUM(A1)' });

  const { bytes } = await shop.operator('GET', '/api/operator/sales/export?from=2027-04-01');
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    {
      Date: '2027-04-01',
      Customer: `'=1+1 "ليلى", Jr`,
      'VAT (AED)': '10.00',
      'Total (AED)': '210.00',
    },
    { Type: 'Credit note', Reason: "'@SUM(A1)", 'Net (AED)': '-20.00', 'Total (AED)': '-21.00' },
  ]);
  expect(await operator('GET', '/sales')).toMatchObject({
    from: '2027-04-01',
    invoices: 1,
    credited: { amount: 21 },
    total: { amount: 189 },
    vat: { amount: 9 },
  });
  expect((await operator('GET', '/sales?from=2027-04-02')).message).toBe(
    'The last day cannot come before the first',
  );
});

test('a failed renewal is on Today, with the day of its next try', async () => {
  shop.setTime('2027-05-01T06:00:00Z');
  const owner = await people.register();
  const { body } = await owner.call('POST', '/api/subscriptions', {
    items: [{ product_variant_id: await driver.product('A'), quantity: 1 }],
    interval_months: 1,
    delivery_method: 'pickup',
    payment_provider: 2,
    expected_total: 105,
  });
  await driver.follow(await driver.choose(body, 'pay'));
  await driver.settle();
  await shop.jobs.sweepNow('renew-subscriptions');
  await driver.faults({ saved_cards: 'decline' });
  shop.setTime('2027-06-01T06:00:00Z');
  await shop.jobs.sweepNow('renew-subscriptions');
  await driver.faults({});

  expect((await operator('GET', '/today')).failed_renewals).toMatchObject({
    total: 1,
    data: [{ email: owner.email, reason: 'The card was declined', retry_on: '2027-06-02' }],
  });
});

test('a code can be edited and paused, and deleted only while no order has it', async () => {
  const variant = await driver.product('A');
  const code = await driver.code({ percent_off: 10, min_total: 5000 });
  await operator('PUT', `/coupons/${code.toLowerCase()}`, { amount_off: 5 });
  const placed = await buy([[variant, 1]], {}, code);
  expect(placed.data.discount.amount).toBe(5);

  const { data } = await operator('PUT', `/coupons/${code}`, { amount_off: 5, paused: true });
  expect(data).toMatchObject({ state: 'paused', uses: 1 });
  expect((await driver.apply(await driver.cartOf([[variant, 1]]), code)).status).toBe(422);
  expect((await operator('DELETE', `/coupons/${code}`)).code).toBe('coupon_in_use');
  await driver.setStatus(placed, 'cancelled');
  expect(await operator('DELETE', `/coupons/${code}`)).toEqual({});
});

test('a hidden review leaves its page and the average, even when its author edits it', async () => {
  const { data: product } = await operator('POST', '/products', {
    name: 'Reviewed',
    status: 'live',
    variants: [{ shelf_price: 10 }],
  });
  const buyer = await people.register();
  await deliver(
    await driver.place(await driver.cartOf([[product.variants[0].id, 1]]), {}, buyer.token),
  );
  const rate = (text) =>
    buyer.call('PUT', '/api/ratings', { product_id: product.id, stars: 1, text });
  const page = async () => (await shop.request('GET', '/api/product/reviewed')).body.data;
  await rate('Spam');
  const [{ id }] = (await operator('GET', '/reviews?q=spam')).data;

  await operator('PATCH', `/reviews/${id}`, { hidden: true });
  expect(await page()).toMatchObject({ rating: null, reviews: [] });
  await rate('More spam');
  expect(await page()).toMatchObject({ rating: null, reviews: [] });
  expect((await operator('GET', '/reviews?view=shown')).data).toEqual([]);
  await operator('PATCH', `/reviews/${id}`, { hidden: false });
  expect(await page()).toMatchObject({ rating: { count: 1 }, reviews: [{ text: 'More spam' }] });
});

test('a message stays open until it is dealt with', async () => {
  const body = { name: 'Test', email: newEmail(), subject: 'Delivery', message: 'Hello' };
  await shop.request('POST', '/api/contact', { body });
  expect((await operator('GET', '/today')).open_messages).toBe(1);
  const [{ id }] = (await operator('GET', '/contact-requests?view=open')).data;
  await operator('PATCH', `/contact-requests/${id}`, { handled: true });
  expect((await operator('GET', '/contact-requests?view=open')).data).toEqual([]);
  expect((await operator('GET', '/contact-requests')).data).toMatchObject([{ handled: true }]);
});

test('a warning about going live goes once it is seen to', async () => {
  const gaps = async () => (await operator('GET', '/going-live')).data.map(({ id }) => id);
  const always = ['sandbox', 'smtp', 'https'];
  await operator('PUT', '/settings', { shop_email: 'hello@example.com' });
  const before = await gaps();
  expect(before).toEqual(
    expect.arrayContaining([...always, 'tax_registration_number', 'shop_email']),
  );
  await operator('PUT', '/settings', { tax_registration_number: '100000000000003' });
  expect(await gaps()).toEqual(before.filter((id) => id !== 'tax_registration_number'));
});

// Last, since it moves the clock.
test("a staff session lapses after 12 hours and for good, and a shopper's does not", async () => {
  const email = newEmail();
  const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
  const shopper = await people.register();
  shop.advance(12 * 60 - 1);
  expect(await statusFor(token)).toBe(200);
  shop.advance(1);
  expect(await statusFor(token)).toBe(401);

  await operator('DELETE', `/staff/${email}`);
  expect(await statusFor(token)).toBe(401);
  expect((await shopper.call('GET', '/api/subscriptions')).status).toBe(200);
});
