import { ADDRESS, shopDriver } from '../../../testing/shop-driver';
import { PASSWORD } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { subscriptions } from './subscription-tables';
import { CARD, CASH, lines, newSubscriber } from './testing/subscriber-driver';

let shop, driver, shopper, b;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
});
afterAll(() => shop.close());
beforeEach(async () => {
  shopper = await newSubscriber(shop);
  ({ b } = shopper);
});
afterEach(() => shop.domains.fakes.idle());

test('skip, pause, resume and cancel', async () => {
  const id = await shopper.subscribe(CASH);
  const seen = { next_order_on: '2027-04-01' };
  await Promise.all([shopper.act(id, 'skip', seen), shopper.act(id, 'skip', seen)]);
  expect((await shopper.read(id)).next_order_on).toBe('2027-05-01');
  expect((await shopper.act(id, 'pause')).body.data).toMatchObject({
    status: 'paused',
    next_order_on: null,
  });
  await shopper.on('2027-06-10');
  expect((await shopper.act(id, 'resume')).body.data.next_order_on).toBe('2027-07-01');
  await shopper.act(id, 'cancel');
  await shopper.on('2027-07-01');
  expect(await shopper.read(id)).toMatchObject({ status: 'cancelled', orders: [{}] });
  expect((await shopper.act(id, 'resume')).status).toBe(409);
});

test('the date, interval, items and address can change', async () => {
  const id = await shopper.subscribe(CASH);
  expect((await shopper.change(id, { next_order_on: '2027-03-01' })).status).toBe(422);
  await shopper.change(id, {
    next_order_on: '2027-03-31',
    interval_months: 3,
    items: lines(b),
    address: { ...ADDRESS, area: 'Deira' },
  });
  await shopper.on('2027-03-31');
  expect(await shopper.read(id)).toMatchObject({
    next_dates: ['2027-06-30', '2027-09-30', '2027-12-31'],
    orders: [{ total: { amount: 53.55 }, address: { area: 'Deira' } }, {}],
  });
});

test('the way of delivery can change, and the total follows', async () => {
  const id = await shopper.subscribe(CASH);
  await shopper.change(id, { items: lines(b) });
  for (const [delivery_method, amount] of [
    ['pickup', 37.8],
    ['express', 64.05],
    ['standard', 53.55],
  ]) {
    await shopper.change(id, {
      delivery_method,
      ...(delivery_method !== 'pickup' && { address: ADDRESS }),
    });
    expect(await shopper.read(id)).toMatchObject({ delivery_method, total: { amount } });
  }
});

test('order now takes the place of the next order, once', async () => {
  const id = await shopper.subscribe(CARD);
  const seen = { next_order_on: '2027-04-01' };
  await driver.faults({ saved_cards: 'decline' });
  expect((await shopper.act(id, 'order-now', seen)).body.code).toBe('payment_declined');
  await driver.faults({});
  await Promise.all([shopper.act(id, 'order-now', seen), shopper.act(id, 'order-now', seen)]);
  expect(await shopper.renewalCharges(id)).toEqual([11_025]);
  await driver.faults({ saved_cards: 'authenticate' });
  await shopper.pay(await shopper.act(id, 'order-now'));
  expect(await shopper.read(id)).toMatchObject({
    next_order_on: '2027-06-01',
    orders: [{}, {}, {}],
  });
});

test('a card is saved without a charge, and can give way to cash', async () => {
  const id = await shopper.subscribe(CASH);
  const page = (await shopper.act(id, 'payment-method', { payment_provider: CARD })).body;
  expect(page.data.payment_provider).toBe(CASH);
  expect(await driver.choose(page, 'pay')).toBe(`/subscription/manage/${id}?card=saved`);
  expect((await driver.atProvider(page)).captures).toEqual([]);
  await shopper.on('2027-04-01');
  expect(await shopper.renewalCharges(id)).toEqual([11_025]);
  expect(
    (await shopper.act(id, 'payment-method', { payment_provider: CASH })).body.data,
  ).toMatchObject({
    payment_provider: CASH,
    card: null,
  });
});

test('deleting the account ends its subscriptions, and the provider drops the card', async () => {
  const id = await shopper.subscribe(CARD);
  const [{ card }] = await shop.db.select().from(subscriptions);
  expect((await shopper.call('GET', '/api/me/export')).body.subscriptions).toMatchObject([{ id }]);
  expect((await shopper.call('DELETE', '/api/me', { current_password: PASSWORD })).status).toBe(
    200,
  );
  await driver.settle();
  await shopper.on('2027-04-01');
  expect(await shopper.renewalCharges(id)).toEqual([]);
  expect(await shop.domains.fakes.ledger.recall(card.methodId)).toEqual({ isDetached: true });
});
