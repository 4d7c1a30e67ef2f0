import { jest } from '@jest/globals';
import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { CARD, CASH, lines, newSubscriber } from './testing/subscriber-driver';

let shop, driver, shopper, a, b;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
});
afterAll(() => shop.close());
beforeEach(async () => {
  shopper = await newSubscriber(shop);
  ({ a, b } = shopper);
});
afterEach(async () => {
  await shop.domains.fakes.idle();
  jest.restoreAllMocks();
});

test('monthly from 31 January, 01:00 in Dubai', async () => {
  shop.setTime('2027-01-31T01:00:00+04:00');
  const id = await shopper.subscribe(CASH);
  for (const day of ['2027-02-28', '2027-03-31', '2027-04-30']) {
    expect((await shopper.read(id)).next_order_on).toBe(day);
    await shopper.on(day);
  }
  expect((await shopper.read(id)).orders).toHaveLength(4);
});

test('one reminder goes five days ahead, and a later rise is not charged', async () => {
  const id = await shopper.subscribe(CARD);
  await shopper.on('2027-03-26');
  expect(await shopper.mailAbout(/next subscription order/)).toEqual([]);
  await shopper.on('2027-03-27');
  expect((await shopper.mailAbout(/next subscription order/))[0].text).toContain('AED 110.25');
  await shopper.on('2027-03-31');
  expect(await shopper.mailAbout(/next subscription order/)).toHaveLength(1);
  await driver.patch(a, { shelf_price: 115.5 });
  await shopper.on('2027-04-01');
  expect(await shopper.renewalCharges(id)).toEqual([11_025]);
});

test('a renewal can be cancelled and refunded like any order', async () => {
  const id = await shopper.subscribe(CARD);
  await shopper.on('2027-04-01');
  const [order] = (await shopper.read(id)).orders;
  expect(order).toMatchObject({ payment: { status: 'paid' }, documents: [{ kind: 'invoice' }] });
  await shopper.call('POST', `/api/orders/${order.reference_number}/cancel`, {});
  expect(await driver.settle()).toEqual([]);
  await shopper.sweep();
  expect(await shopper.read(id)).toMatchObject({
    next_order_on: '2027-05-01',
    orders: [{ payment: { status: 'refunded' } }, {}],
  });
  expect(await driver.stockOf(a)).toBe(19);
});

test('two workers renew together, and one dies between the charge and recording it', async () => {
  const id = await shopper.subscribe(CARD);
  await driver.faults({ webhooks: 'drop' });
  await shop.domains.fakes.idle();
  const record = jest
    .spyOn(shop.domains.orders, 'receivePayment')
    .mockRejectedValueOnce(new Error('Died'));
  shop.setTime('2027-04-01T06:00:00Z');
  await Promise.all([shopper.sweep(), shopper.sweep()]);
  await shopper.sweep();
  expect(record).toHaveBeenCalledTimes(2);
  expect(await shopper.renewalCharges(id)).toEqual([11_025]);
  expect(await shopper.read(id)).toMatchObject({ next_order_on: '2027-05-01', orders: [{}, {}] });
});

test('a charge whose answer is lost for days is not made again', async () => {
  const id = await shopper.subscribe(CARD);
  await driver.faults({
    webhooks: 'drop',
    calls: 'lose_answer',
    calls_matching: 'payment_intents/pi_',
  });
  await shopper.on('2027-04-01');
  await shopper.on('2027-04-06');
  expect((await shopper.act(id, 'skip')).body.code).toBe('order_under_way');
  await driver.faults({});
  await shopper.on('2027-04-07');
  expect(await shopper.renewalCharges(id)).toEqual([11_025]);
  expect(await shopper.read(id)).toMatchObject({ next_order_on: '2027-05-01', orders: [{}, {}] });
});

test('a long outage makes one order', async () => {
  const id = await shopper.subscribe(CASH);
  await shopper.on('2027-07-10');
  await shopper.sweep();
  expect(await shopper.read(id)).toMatchObject({ next_order_on: '2027-08-01', orders: [{}, {}] });
});

test.each([
  ['2027-07-27', '2027-08-01'],
  ['2027-07-28', '2027-09-01'],
])('after a late order on %s the next is on %s, with time for its reminder', async (day, next) => {
  const id = await shopper.subscribe(CARD);
  await shopper.on(day);
  expect(await shopper.read(id)).toMatchObject({ next_order_on: next, orders: [{}, {}] });
});

test('a new way to pay ends a pause that failed charges caused, and the order is made', async () => {
  const id = await shopper.subscribe(CARD);
  await driver.faults({ saved_cards: 'decline' });
  for (const day of ['01', '02', '04', '06']) await shopper.on(`2027-04-${day}`);
  expect((await shopper.read(id)).status).toBe('paused');

  await shopper.act(id, 'payment-method', { payment_provider: CASH });
  await shopper.sweep();
  expect(await shopper.read(id)).toMatchObject({ status: 'active', next_order_on: '2027-05-01' });
});

test('a sold-out line is left out with a notice, and so is a whole order', async () => {
  const id = await shopper.subscribe(CARD, { items: lines(a, b), expected_total: 148.05 });
  await driver.patch(b, { stock: 0 });
  await shopper.on('2027-04-01');
  expect((await shopper.mailAbout(/left out/))[0].text).toContain('B is out of stock');
  await driver.patch(a, { stock: 0 });
  await shopper.on('2027-05-01');
  expect(await shopper.mailAbout(/had to skip/)).toHaveLength(1);
  expect(await shopper.renewalCharges(id)).toEqual([11_025]);
  expect(await shopper.read(id)).toMatchObject({
    next_order_on: '2027-06-01',
    total: { amount: 0 },
    items: [{ available: false, quantity: 1 }, {}],
  });
});

test('a failed card is tried after 1, 3 and 5 days, then it pauses until it is paid', async () => {
  const id = await shopper.subscribe(CARD);
  await driver.faults({ saved_cards: 'decline' });
  const tries = [];
  for (let day = 1; day <= 7; day++) {
    await shopper.on(`2027-04-0${day}`);
    tries.push((await shopper.mailAbout(/did not go through|is paused/)).length);
  }
  expect(tries).toEqual([1, 2, 2, 3, 3, 4, 4]);
  expect(await shopper.read(id)).toMatchObject({
    status: 'paused',
    waiting_for: { code: 'new_card' },
    orders: [{}],
  });
  expect(await driver.stockOf(a)).toBe(19);
  await shopper.pay(await shopper.act(id, 'pay'));
  expect(await shopper.read(id)).toMatchObject({
    status: 'active',
    next_order_on: '2027-05-01',
    waiting_for: null,
  });
});

test('a charge that needs authentication e-mails a link to pay', async () => {
  const id = await shopper.subscribe(CARD);
  await driver.faults({ saved_cards: 'authenticate' });
  await shopper.on('2027-04-01');
  expect((await shopper.mailAbout(/Please confirm your subscription/))[0].text).toContain(
    `/subscription/manage/${id}`,
  );
  expect((await shopper.read(id)).waiting_for).toMatchObject({
    code: 'authentication',
    can_pay: true,
  });
  expect(await shopper.pay(await shopper.act(id, 'pay'))).toBe(
    `/subscription/manage/${id}?payment=paid`,
  );
  await driver.faults({});
  await shopper.on('2027-04-02');
  expect(await shopper.renewalCharges(id)).toEqual([11_025]);
  expect((await shopper.act(id, 'pay')).body.code).toBe('nothing_to_pay');
});
