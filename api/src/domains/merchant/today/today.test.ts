import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { newEmail, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, people;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
const reference = (placed) => placed.data.reference_number;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
  await operator('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());

test('Today has express first, then the earliest deadline, with pickups and low stock apart', async () => {
  const variant = await driver.product('B', { stock: 4 });
  const standard = await driver.order([[variant, 1]]);
  shop.setTime('2027-03-05T06:00:00Z');
  const pickup = await driver.order([[variant, 1]], { delivery_method: 'pickup' });
  const later = await driver.order([[variant, 1]]);
  const express = await driver.order([[variant, 1]], { delivery_method: 'express' });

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
