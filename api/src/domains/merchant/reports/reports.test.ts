import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { BREAKDOWNS } from '@afiya/contracts/backoffice/report-names';
import { TRAFFIC_SOURCE_HEADER } from '@afiya/contracts/shell/traffic-source';
import { sum } from '../../../core/money/allocation';
import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { PASSWORD, person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { products } from '../../catalog/catalog-tables';
import { saveProducts } from '../../catalog/saving/save-products';

let shop, at, people;
let phones = 0;

async function operator(method, path, body?) {
  const answer = await shop.operator(method, `/api/operator${path}`, body);
  if (answer.status !== 200) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
  return answer.body;
}
const read = (report, from, to = from) =>
  operator('GET', `/reports/${report}?from=${from}&to=${to}&per_page=100`);
const fils = (money) => Math.round((money?.amount ?? 0) * 100);
/** Each row's count, sales and what it gave away. */
const rowsOf = async (report, from, to = from) =>
  Object.fromEntries(
    (await read(report, from, to)).data.flatMap(
      ({ name, detail, current: { count, total, given_away } }) =>
        count || total.amount || given_away?.amount
          ? [
              [
                `${name} ${detail}`.trim(),
                [count, total.amount, ...(given_away ? [given_away.amount] : [])],
              ],
            ]
          : [],
    ),
  );

const openOn = (day) => shop.setTime(`${day}T06:00:00Z`);
const stranger = () => ({ ...person(), phone_number: `050${1_000_000 + (phones += 1)}` });
const PICKUP = { delivery_method: 'pickup' };
const CASH_FEE = 5.25;
async function buy(lines, changes = {}, code?) {
  const cart = await at.cartOf(lines, code);
  const expected_total = (fils(cart.delivery.standard.total) + CASH_FEE * 100) / 100;
  return at.place(cart, {
    customer: stranger(),
    ...(changes !== PICKUP && { expected_total }),
    ...changes,
  });
}

async function product(name, price, more = {}) {
  const input = {
    sourceKey: name,
    name,
    brand: `${name} Labs`,
    variants: [{ price, counted: true, stock: 900 }],
    ...more,
  };
  const [saved] = await shop.db.transaction((tx) =>
    saveProducts(tx, [input], { now: shop.clock.now(), defaultBrand: 'Example' }),
  );
  return saved.variantIds[0];
}

const promote = (name, terms, from, to) =>
  operator('POST', '/promotions', {
    name,
    ...terms,
    starts_at: `${from}T00:00:00+04:00`,
    ends_at: `${to}T23:59:00+04:00`,
  });

async function takeBack({ data }, variant_id, last) {
  const path = `/orders/${data.reference_number}/returns`;
  const { returns } = (
    await operator('POST', path, { lines: [{ variant_id, quantity: 1 }], reason: 'Damaged' })
  ).data;
  const step = (body) => operator('POST', `${path}/${returns.at(-1).id}`, body);
  await step({ step: 'receive', lines: [{ variant_id, sellable: 1, written_off: 0 }] });
  await step(last);
}

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  [at, people] = [shopDriver(shop), withCustomers(shop)];
  await operator('PUT', '/settings', { ...SETTINGS, cod_fee: CASH_FEE });
});
afterAll(() => shop.close());

test('every breakdown adds up to Sales and VAT for any period, whatever happens to the orders', async () => {
  let seed = 21;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const anyOf = (list) => list[below(list.length)];
  const goods = [
    await product('Zinc', 1061, { categories: ['Minerals', 'Immunity'] }),
    await product('Iron', 4299, { categories: ['Minerals'] }),
    await product('Whey', 13_333),
    await product('Kelp', 777),
  ];
  await at.patch(goods[1], { reduced_price: 39.99 });
  await promote(
    'A third off',
    { percent_off: 33, brands: ['zinc-labs', 'kelp-labs'] },
    '2027-03-03',
    '2027-03-08',
  );
  await promote(
    'Two for one',
    { buy_one_get_one: true, brands: ['kelp-labs'] },
    '2027-03-01',
    '2027-03-05',
  );
  const codes = [
    await at.code({ percent_off: 17 }),
    await at.code({ amount_off: 3.33 }),
    await at.code({ free_delivery: true }),
  ];

  const done = async (call) => expect((await call).body.message).toBeUndefined();
  const paid_back = { by: 'cash' };
  const deliver = (placed) => at.deliver(placed);
  const correct = (placed, [kept, removed]) =>
    done(
      at.correct(placed, {
        lines: [
          { variant_id: kept, quantity: 4 + below(2) },
          { variant_id: removed, quantity: 0 },
          { variant_id: goods.find((id) => id !== kept && id !== removed), quantity: 1 },
        ],
        address: { ...ADDRESS, emirate: anyOf(['Dubai', 'Al Ain']) },
      }),
    );
  const refundAmount = (placed) =>
    done(at.refund(placed, { amount: (1 + below(300)) / 100, paid_back }));
  const refundLine = (placed, [variant_id]) =>
    done(
      at.refund(placed, {
        lines: [{ variant_id, quantity: 1 }],
        delivery: placed.data.delivery_fee.amount > 0,
        paid_back,
      }),
    );
  const refundRest = (placed) => done(at.refund(placed, { paid_back }));
  const cancel = (placed) => done(at.setStatus(placed, 'cancelled'));
  const giveBack = (placed, [, id]) => takeBack(placed, id, { step: 'refund', paid_back });
  const replace = (placed, [, id]) => takeBack(placed, id, { step: 'replace' });
  async function comeBack(placed) {
    for (const status of ['packed', 'dispatched', 'delivery_failed', 'returned'])
      await done(at.setStatus(placed, status));
  }
  const STORIES = [
    [],
    [correct],
    [correct, cancel],
    [comeBack],
    [deliver, refundAmount, refundLine],
    [correct, deliver, refundLine, refundAmount, refundRest],
    [deliver, giveBack, refundAmount],
    [deliver, replace],
  ];

  const days = Array.from({ length: 12 }, (_, day) => `2027-03-${`${day + 1}`.padStart(2, '0')}`);
  const open = [];
  for (const day of days) {
    // The last minute of Dubai's day, or its first.
    shop.setTime(`${day}T${anyOf(['00:00', '23:59'])}:00+04:00`);
    for (const { placed, ids, steps } of open) await steps.shift()?.(placed, ids);
    for (let made = 0; made < 3 && open.length < 2 * STORIES.length; made += 1) {
      const first = below(4);
      const ids = [goods[first], goods[(first + 1 + below(3)) % 4]];
      const code = ids.includes(goods[3]) ? undefined : anyOf(codes);
      const placed = await buy(
        ids.map((id) => [id, 1 + below(3)]),
        {},
        code,
      );
      open.push({ placed, ids, steps: [...STORIES[open.length % STORIES.length]] });
    }
    if (below(3) === 0)
      await Promise.all([shop.jobs.sweepNow('post-sales'), read('overview', day)]);
  }
  expect(open.flatMap(({ steps }) => steps)).toEqual([]);

  const whole = [days[0], days[11]];
  for (const [from, to] of [
    whole,
    ...days.map((day, n) => [day, days[Math.min(11, n + below(3))]]),
  ]) {
    const overview = await read('overview', from, to);
    const books = [
      await operator('GET', `/sales?from=${from}&to=${to}`),
      await operator('GET', `/sales?${new URLSearchParams(overview.previous_period)}`),
    ];
    const expected = books.map(({ total, vat }) => [fils(total), fils(vat)]);
    const added = (rows) =>
      ['current', 'previous'].map((side) =>
        ['total', 'vat'].map((name) => sum(rows.map((row) => fils(row[side][name])))),
      );
    expect(added([overview])).toEqual(expected);
    for (const report of BREAKDOWNS)
      expect([report, added((await read(report, from, to)).data)]).toEqual([report, expected]);
  }

  // Of the 16 orders, 6 were cancelled, came back or were refunded in full. Corrections and replacements add none.
  expect((await read('overview', ...whole)).current.orders).toBe(10);
  expect(Object.keys(await rowsOf('categories', ...whole)).sort()).toEqual([
    'Delivery and cash fees',
    'Minerals',
    'No category',
  ]);
  expect(Object.keys(await rowsOf('brands', ...whole))).not.toContain('No brand');
  const { rows: leftOfEnded } = await shop.database.run(
    `select name from ledger_lines where order_reference in (select order_reference from ledger_entries where orders < 0)
     group by order_reference, name having (sum(total), sum(vat), sum(units), sum(discount), sum(reduction)) <> (0, 0, 0, 0, 0)`,
  );
  expect(leftOfEnded).toEqual([]);
}, 60_000);

test('each code, promotion and gift has what it gave away, less that of refunded units', async () => {
  openOn('2027-04-10');
  const [tea, mug, soap] = [
    await product('Tea', 10_000),
    await product('Mug', 2000),
    await product('Soap', 700),
  ];
  await promote(
    'Spring',
    { percent_off: 20, brands: ['tea-labs', 'mug-labs'] },
    '2027-04-10',
    '2027-04-11',
  );
  await promote(
    'Pairs',
    { buy_one_get_one: true, brands: ['mug-labs'] },
    '2027-04-10',
    '2027-04-11',
  );
  await operator('POST', '/gifts', { variant_id: soap, min_total: 200, ends_on: '2027-04-11' });
  await operator('POST', '/coupons', { code: 'FLYER', percent_off: 10, batch_size: 5 });
  await operator('POST', '/coupons', { code: 'SHIP', free_delivery: true });
  const { rows: flyers } = await shop.database.run('select code from single_use_codes');

  const large = await buy([[tea, 3]], {}, flyers[0].code);
  await buy([[tea, 1]], PICKUP, flyers[1].code);
  await buy([[tea, 1]], {}, 'SHIP');
  await buy([[mug, 3]], PICKUP);
  expect(await rowsOf('promotions', '2027-04-10')).toEqual({
    Spring: [8, 400, 112],
    Pairs: [0, 0, 16],
    'Free gift: Soap': [1, 0, 7],
    'Delivery and cash fees': [0, 10.5, 0],
  });
  expect(await rowsOf('codes', '2027-04-10')).toEqual({
    FLYER: [2, 293.25, 32],
    SHIP: [1, 85.25, 15.75],
    'No code': [1, 32, 0],
  });

  openOn('2027-04-11');
  await at.deliver(large);
  await at.refund(large, { lines: [{ variant_id: tea, quantity: 1 }], paid_back: { by: 'cash' } });
  expect(await rowsOf('promotions', '2027-04-11')).toEqual({ Spring: [-1, -72, -20] });
  expect(await rowsOf('codes', '2027-04-11')).toEqual({ FLYER: [0, -72, -8] });
  expect(await rowsOf('emirates', '2027-04-10', '2027-04-11')).toEqual({
    Dubai: [2, 234.5],
    'Store pickup': [2, 104],
  });
});

test('a batch is still one row once it is deleted', async () => {
  openOn('2027-04-20');
  await operator('POST', '/coupons', { code: 'GONE', amount_off: 1, batch_size: 2 });
  const { rows } = await shop.database.run(
    'select code from single_use_codes order by batch_id desc',
  );
  const placed = await buy([[await product('Salt', 1000), 1]], PICKUP, rows[0].code);
  openOn('2027-04-21');
  await at.cancel(placed);
  await operator('DELETE', '/coupons/GONE');
  expect(await rowsOf('codes', '2027-04-20')).toEqual({ GONE: [1, 9, 1] });
  expect(await rowsOf('codes', '2027-04-21')).toEqual({ GONE: [-1, -9, -1] });
});

test('a customer returns by account, mailbox or phone, and not after a cancelled order', async () => {
  openOn('2027-05-10');
  const oil = await product('Oil', 1000);
  const order = async (customer, token?) =>
    at.place(await at.cartOf([[oil, 1]]), { ...PICKUP, customer }, token);
  const [first, second] = [{ ...stranger(), email: 'a.b@gmail.com' }, stranger()];
  const { token } = await people.register();
  await order(first);
  await order(stranger(), token);
  await at.cancel(await order(second));

  openOn('2027-05-11');
  await order({ ...stranger(), email: 'ab+shop@gmail.com' });
  await order({ ...stranger(), phone_number: first.phone_number });
  await order(stranger(), token);
  await order(second);
  expect(await rowsOf('customers', '2027-05-10')).toEqual({ 'New customers': [2, 20] });
  expect(await rowsOf('customers', '2027-05-11')).toEqual({
    'Returning customers': [3, 30],
    'New customers': [1, 10],
  });
});

test('sources, subscriptions and products are still reported after an account and a product are deleted', async () => {
  openOn('2027-06-10');
  const fig = await product('Fig', 1000);
  const [leaver, stayer] = [await people.register(stranger()), await people.register(stranger())];
  const tagged = (path, body, token, tags) =>
    shop.request('POST', path, { body, token, headers: { [TRAFFIC_SOURCE_HEADER]: tags } });
  const cart = await at.cartOf([[fig, 1]]);
  await tagged(
    '/api/checkout',
    at.checkoutBody(cart, { ...PICKUP, customer: stranger() }),
    leaver.token,
    `utm_source=%3DEvil%00&utm_campaign=${'x'.repeat(300)}`,
  );
  const terms = {
    items: [{ product_variant_id: fig, quantity: 1 }],
    interval_months: 1,
    ...PICKUP,
  };
  const price = (await shop.request('POST', '/api/subscriptions/quote', { body: terms })).body.data
    .delivery.pickup.total.amount;
  for (const { token } of [leaver, stayer])
    await tagged(
      '/api/subscriptions',
      { ...terms, payment_provider: 1, expected_total: price },
      token,
      'utm_source=Google&utm_medium=cpc',
    );
  await operator('POST', '/orders', {
    items: [{ variant_id: fig, quantity: 2 }],
    ...PICKUP,
    payment: 'cash',
    customer: stranger(),
    expected_total: 20,
  });
  expect((await leaver.call('GET', '/api/me/export')).body.order_sources).toMatchObject([
    { utm_source: '=evil' },
    { utm_medium: 'cpc' },
  ]);

  openOn('2027-06-12');
  expect((await leaver.call('DELETE', '/api/me', { current_password: PASSWORD })).status).toBe(200);
  openOn('2027-07-10');
  await shop.jobs.sweepNow('renew-subscriptions');
  await shop.db.delete(products).where(eq(products.name, 'Fig'));

  const summer = ['2027-06-01', '2027-08-31'];
  expect(await rowsOf('sources', ...summer)).toEqual({
    [`=evil ${'x'.repeat(100)}`]: [1, 10],
    'google / cpc': [2, 2 * price],
    'Orders taken by staff': [1, 20],
    'Subscription renewals': [1, price],
  });
  expect((await rowsOf('customers', ...summer))['Returning customers'][0]).toBe(2);
  expect(await rowsOf('products', ...summer)).toEqual({ 'Fig Fig Labs': [6, 30 + 3 * price] });
  expect(await read('subscriptions', ...summer)).toMatchObject({
    current: { started: 2, ended: 1, renewed: 1, due: 1 },
    running: { current: 1, previous: 0 },
    due_in_30_days: 0,
  });
  const csv = await shop.operator(
    'GET',
    '/api/operator/reports/sources/export?from=2027-06-01&to=2027-06-30',
  );
  expect(parse(csv.bytes, { bom: true, columns: true })).toContainEqual(
    expect.objectContaining({
      'Source / medium': "'=evil",
      Orders: '1',
      'Sales (AED)': '10.00',
      'Period before: Orders': '0',
    }),
  );
});

test("days of stock go by the period's rate of sale, over the days that have passed", async () => {
  openOn('2027-10-10');
  const [fast, slow] = [await product('Fast', 1000), await product('Slow', 1000)];
  await at.patch(fast, { stock: 45 });
  await buy(
    [
      [slow, 1],
      [fast, 20],
    ],
    PICKUP,
  );
  expect((await read('stock', '2027-10-01', '2027-10-31')).data).toMatchObject([
    {
      name: 'Fast',
      stock: 25,
      current: { units_a_day: 2, days_left: 12 },
      previous: { days_left: null },
    },
    { name: 'Slow', current: { days_left: 8990 } },
  ]);
  const csvOf = async (report) =>
    parse((await shop.operator('GET', `/api/operator/reports/${report}/export`)).bytes, {
      bom: true,
      columns: true,
    });
  expect((await csvOf('stock'))[0]).toMatchObject({
    Product: 'Fast',
    'Days left': '12',
    'Period before: Days left': '',
  });
  expect((await csvOf('overview'))[9]).toMatchObject({
    Date: '2027-10-10',
    'Average order (AED)': '210.00',
    'Period before: Date': '2027-09-30',
  });
  expect(await csvOf('subscriptions')).toHaveLength(10);
  expect((await shop.operator('GET', '/api/operator/reports/weather')).status).toBe(422);
});
