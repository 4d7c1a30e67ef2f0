import { jest } from '@jest/globals';
import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { PASSWORD, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { subscriptions } from './subscription-tables';

const [CASH, CARD] = [1, 2];
let shop, driver, people, shopper, a, b;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
  await shop.operator('PUT', '/api/operator/settings', {
    ...SETTINGS,
    subscription_discount_percent: 10,
  });
});
afterAll(() => shop.close());
beforeEach(async () => {
  shop.setTime('2027-03-01T06:00:00Z');
  await driver.faults({});
  shopper = await people.register();
  [a, b] = [await driver.product('A'), await driver.product('B')];
});
afterEach(async () => {
  await shop.domains.fakes.idle();
  jest.restoreAllMocks();
  await shop.db.delete(subscriptions);
});

const lines = (...ids) => ids.map((id) => ({ product_variant_id: id, quantity: 1 }));
const ask = (changes = {}) =>
  shopper.call('POST', '/api/subscriptions', {
    items: lines(a),
    interval_months: 1,
    delivery_method: 'standard',
    address: ADDRESS,
    payment_provider: CASH,
    expected_total: 110.25,
    ...changes,
  });
const read = async (id) => (await shopper.call('GET', `/api/subscriptions/${id}`)).body.data;
const act = (id, action, body = {}) =>
  shopper.call('POST', `/api/subscriptions/${id}/${action}`, body);
const change = (id, body) => shopper.call('PATCH', `/api/subscriptions/${id}`, body);
const pay = async (answer, choice = 'pay') =>
  driver.follow(await driver.choose(answer.body, choice));
const mailAbout = async (subject) =>
  (await people.mailTo(shopper.email)).filter((mail) => subject.test(mail.subject));
const sweep = () => shop.jobs.sweepNow('renew-subscriptions');

async function subscribe(payment_provider, changes = {}) {
  const answer = await ask({ payment_provider, ...changes });
  if (payment_provider === CARD) await pay(answer);
  return (await read(answer.body.data.id)).id;
}
async function on(day) {
  shop.setTime(`${day}T10:00:00+04:00`);
  await sweep();
  await shop.domains.fakes.idle();
}
/** What the fake has taken since the first order. */
async function renewalCharges(id) {
  const { rows } = await shop.database.run(
    `select r.data from stand_in_records r join orders o on o.reference = r.data->>'reference'
     where o.subscription_id = $1 and o.subscription_period > 0`,
    [id],
  );
  return rows.flatMap(({ data }) => data.captures.map(({ amount }) => amount));
}

describe('subscribing', () => {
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
    const [first, second] = await Promise.all([ask(), ask()]);
    expect(second.body.data.id).toBe(first.body.data.id);
    expect(first.body.data).toMatchObject({
      status: 'active',
      next_order_on: '2027-04-01',
      orders: [{ status: 'placed', total: { amount: 110.25 }, documents: [{ kind: 'invoice' }] }],
    });
    expect(await driver.stockOf(a)).toBe(19);
    expect((await mailAbout(/is confirmed/))[0].text).toContain('Subscription');
  });

  test('a request that is changed after its answer was lost makes no second subscription', async () => {
    const idempotency_key = 'the-answer-was-lost';
    await ask({ idempotency_key });
    expect(await ask({ idempotency_key, interval_months: 2 })).toMatchObject({
      status: 409,
      body: { code: 'already_subscribed' },
    });
    expect(await driver.stockOf(a)).toBe(19);
  });

  test('a card is saved by the first payment, and only its ids, brand and last digits are kept', async () => {
    const answer = await ask({ payment_provider: CARD });
    const { id, waiting_for } = answer.body.data;
    expect(waiting_for.code).toBe('first_payment');
    expect(await pay(answer)).toBe(`/subscription/confirmation?id=${id}`);
    expect(await read(id)).toMatchObject({
      status: 'active',
      waiting_for: null,
      card: { brand: 'visa', last4: '4242' },
    });
    const [{ card }] = await shop.db.select().from(subscriptions);
    expect(Object.keys(card).sort()).toEqual(['brand', 'customerId', 'last4', 'methodId']);
  });

  test('a first payment that is given up leaves nothing behind', async () => {
    expect(await pay(await ask({ payment_provider: CARD }), 'cancel')).toBe(
      '/subscription/checkout?payment=cancelled',
    );
    expect((await shopper.call('GET', '/api/subscriptions')).body.data).toEqual([]);
    expect(await driver.stockOf(a)).toBe(20);
  });

  test('coming back to pay cash gets the last unit', async () => {
    await driver.patch(a, { stock: 1 });
    await ask({ payment_provider: CARD });
    expect((await ask()).body.data.status).toBe('active');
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
      expect(await ask(changes)).toMatchObject({ status, body: { code } });
    expect(await shop.db.$count(subscriptions)).toBe(0);
    expect((await shopper.call('GET', '/api/subscriptions/99999999999')).status).toBe(422);
  });
});

describe('renewing', () => {
  test('monthly from 31 January, 01:00 in Dubai', async () => {
    shop.setTime('2027-01-31T01:00:00+04:00');
    const id = await subscribe(CASH);
    for (const day of ['2027-02-28', '2027-03-31', '2027-04-30']) {
      expect((await read(id)).next_order_on).toBe(day);
      await on(day);
    }
    expect((await read(id)).orders).toHaveLength(4);
  });

  test('one reminder goes five days ahead, and a later rise is not charged', async () => {
    const id = await subscribe(CARD);
    await on('2027-03-26');
    expect(await mailAbout(/next subscription order/)).toEqual([]);
    await on('2027-03-27');
    expect((await mailAbout(/next subscription order/))[0].text).toContain('AED 110.25');
    await on('2027-03-31');
    expect(await mailAbout(/next subscription order/)).toHaveLength(1);
    await driver.patch(a, { shelf_price: 115.5 });
    await on('2027-04-01');
    expect(await renewalCharges(id)).toEqual([11_025]);
  });

  test('a renewal can be cancelled and refunded like any order', async () => {
    const id = await subscribe(CARD);
    await on('2027-04-01');
    const [order] = (await read(id)).orders;
    expect(order).toMatchObject({ payment: { status: 'paid' }, documents: [{ kind: 'invoice' }] });
    await shopper.call('POST', `/api/orders/${order.reference_number}/cancel`, {});
    expect(await driver.settle()).toEqual([]);
    await sweep();
    expect(await read(id)).toMatchObject({
      next_order_on: '2027-05-01',
      orders: [{ payment: { status: 'refunded' } }, {}],
    });
    expect(await driver.stockOf(a)).toBe(19);
  });

  test('two workers renew together, and one dies between the charge and recording it', async () => {
    const id = await subscribe(CARD);
    await driver.faults({ webhooks: 'drop' });
    await shop.domains.fakes.idle();
    const record = jest
      .spyOn(shop.domains.orders, 'receivePayment')
      .mockRejectedValueOnce(new Error('Died'));
    shop.setTime('2027-04-01T06:00:00Z');
    await Promise.all([sweep(), sweep()]);
    await sweep();
    expect(record).toHaveBeenCalledTimes(2);
    expect(await renewalCharges(id)).toEqual([11_025]);
    expect(await read(id)).toMatchObject({ next_order_on: '2027-05-01', orders: [{}, {}] });
  });

  test('a charge whose answer is lost for days is not made again', async () => {
    const id = await subscribe(CARD);
    await driver.faults({
      webhooks: 'drop',
      calls: 'lose_answer',
      calls_matching: 'payment_intents/pi_',
    });
    await on('2027-04-01');
    await on('2027-04-06');
    expect((await act(id, 'skip')).body.code).toBe('order_under_way');
    await driver.faults({});
    await on('2027-04-07');
    expect(await renewalCharges(id)).toEqual([11_025]);
    expect(await read(id)).toMatchObject({ next_order_on: '2027-05-01', orders: [{}, {}] });
  });

  test('a long outage makes one order', async () => {
    const id = await subscribe(CASH);
    await on('2027-07-10');
    await sweep();
    expect(await read(id)).toMatchObject({ next_order_on: '2027-08-01', orders: [{}, {}] });
  });

  test.each([
    ['2027-07-27', '2027-08-01'],
    ['2027-07-28', '2027-09-01'],
  ])(
    'after a late order on %s the next is on %s, with time for its reminder',
    async (day, next) => {
      const id = await subscribe(CARD);
      await on(day);
      expect(await read(id)).toMatchObject({ next_order_on: next, orders: [{}, {}] });
    },
  );

  test('a new way to pay ends a pause that failed charges caused, and the order is made', async () => {
    const id = await subscribe(CARD);
    await driver.faults({ saved_cards: 'decline' });
    for (const day of ['01', '02', '04', '06']) await on(`2027-04-${day}`);
    expect((await read(id)).status).toBe('paused');

    await act(id, 'payment-method', { payment_provider: CASH });
    await sweep();
    expect(await read(id)).toMatchObject({ status: 'active', next_order_on: '2027-05-01' });
  });

  test('a sold-out line is left out with a notice, and so is a whole order', async () => {
    const id = await subscribe(CARD, { items: lines(a, b), expected_total: 148.05 });
    await driver.patch(b, { stock: 0 });
    await on('2027-04-01');
    expect((await mailAbout(/left out/))[0].text).toContain('B is out of stock');
    await driver.patch(a, { stock: 0 });
    await on('2027-05-01');
    expect(await mailAbout(/had to skip/)).toHaveLength(1);
    expect(await renewalCharges(id)).toEqual([11_025]);
    expect(await read(id)).toMatchObject({
      next_order_on: '2027-06-01',
      total: { amount: 0 },
      items: [{ available: false, quantity: 1 }, {}],
    });
  });

  test('a failed card is tried after 1, 3 and 5 days, then it pauses until it is paid', async () => {
    const id = await subscribe(CARD);
    await driver.faults({ saved_cards: 'decline' });
    const tries = [];
    for (let day = 1; day <= 7; day++) {
      await on(`2027-04-0${day}`);
      tries.push((await mailAbout(/did not go through|is paused/)).length);
    }
    expect(tries).toEqual([1, 2, 2, 3, 3, 4, 4]);
    expect(await read(id)).toMatchObject({
      status: 'paused',
      waiting_for: { code: 'new_card' },
      orders: [{}],
    });
    expect(await driver.stockOf(a)).toBe(19);
    await pay(await act(id, 'pay'));
    expect(await read(id)).toMatchObject({
      status: 'active',
      next_order_on: '2027-05-01',
      waiting_for: null,
    });
  });

  test('a charge that needs authentication e-mails a link to pay', async () => {
    const id = await subscribe(CARD);
    await driver.faults({ saved_cards: 'authenticate' });
    await on('2027-04-01');
    expect((await mailAbout(/Please confirm your subscription/))[0].text).toContain(
      `/subscription/manage/${id}`,
    );
    expect((await read(id)).waiting_for).toMatchObject({ code: 'authentication', can_pay: true });
    expect(await pay(await act(id, 'pay'))).toBe(`/subscription/manage/${id}?payment=paid`);
    await driver.faults({});
    await on('2027-04-02');
    expect(await renewalCharges(id)).toEqual([11_025]);
    expect((await act(id, 'pay')).body.code).toBe('nothing_to_pay');
  });
});

describe('managing', () => {
  test('skip, pause, resume and cancel', async () => {
    const id = await subscribe(CASH);
    const seen = { next_order_on: '2027-04-01' };
    await Promise.all([act(id, 'skip', seen), act(id, 'skip', seen)]);
    expect((await read(id)).next_order_on).toBe('2027-05-01');
    expect((await act(id, 'pause')).body.data).toMatchObject({
      status: 'paused',
      next_order_on: null,
    });
    await on('2027-06-10');
    expect((await act(id, 'resume')).body.data.next_order_on).toBe('2027-07-01');
    await act(id, 'cancel');
    await on('2027-07-01');
    expect(await read(id)).toMatchObject({ status: 'cancelled', orders: [{}] });
    expect((await act(id, 'resume')).status).toBe(409);
  });

  test('the date, interval, items and address can change', async () => {
    const id = await subscribe(CASH);
    expect((await change(id, { next_order_on: '2027-03-01' })).status).toBe(422);
    await change(id, {
      next_order_on: '2027-03-31',
      interval_months: 3,
      items: lines(b),
      address: { ...ADDRESS, area: 'Deira' },
    });
    await on('2027-03-31');
    expect(await read(id)).toMatchObject({
      next_dates: ['2027-06-30', '2027-09-30', '2027-12-31'],
      orders: [{ total: { amount: 53.55 }, address: { area: 'Deira' } }, {}],
    });
  });

  test('the way of delivery can change, and the total follows', async () => {
    const id = await subscribe(CASH);
    await change(id, { items: lines(b) });
    for (const [delivery_method, amount] of [
      ['pickup', 37.8],
      ['express', 64.05],
      ['standard', 53.55],
    ]) {
      await change(id, {
        delivery_method,
        ...(delivery_method !== 'pickup' && { address: ADDRESS }),
      });
      expect(await read(id)).toMatchObject({ delivery_method, total: { amount } });
    }
  });

  test('order now takes the place of the next order, once', async () => {
    const id = await subscribe(CARD);
    const seen = { next_order_on: '2027-04-01' };
    await driver.faults({ saved_cards: 'decline' });
    expect((await act(id, 'order-now', seen)).body.code).toBe('payment_declined');
    await driver.faults({});
    await Promise.all([act(id, 'order-now', seen), act(id, 'order-now', seen)]);
    expect(await renewalCharges(id)).toEqual([11_025]);
    await driver.faults({ saved_cards: 'authenticate' });
    await pay(await act(id, 'order-now'));
    expect(await read(id)).toMatchObject({ next_order_on: '2027-06-01', orders: [{}, {}, {}] });
  });

  test('a card is saved without a charge, and can give way to cash', async () => {
    const id = await subscribe(CASH);
    const page = (await act(id, 'payment-method', { payment_provider: CARD })).body;
    expect(page.data.payment_provider).toBe(CASH);
    expect(await driver.choose(page, 'pay')).toBe(`/subscription/manage/${id}?card=saved`);
    expect((await driver.atProvider(page)).captures).toEqual([]);
    await on('2027-04-01');
    expect(await renewalCharges(id)).toEqual([11_025]);
    expect((await act(id, 'payment-method', { payment_provider: CASH })).body.data).toMatchObject({
      payment_provider: CASH,
      card: null,
    });
  });

  test('deleting the account ends its subscriptions, and the provider drops the card', async () => {
    const id = await subscribe(CARD);
    const [{ card }] = await shop.db.select().from(subscriptions);
    expect((await shopper.call('GET', '/api/me/export')).body.subscriptions).toMatchObject([
      { id },
    ]);
    expect((await shopper.call('DELETE', '/api/me', { current_password: PASSWORD })).status).toBe(
      200,
    );
    await driver.settle();
    await on('2027-04-01');
    expect(await renewalCharges(id)).toEqual([]);
    expect(await shop.domains.fakes.ledger.recall(card.methodId)).toEqual({ isDetached: true });
  });
});
