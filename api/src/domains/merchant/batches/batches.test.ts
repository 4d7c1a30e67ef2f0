import { randomUUID } from 'node:crypto';
import { SETTINGS } from '../../../testing/shop-driver';
import { OPERATOR_TOKEN, openTestShop } from '../../../testing/test-shop';
import { batchDriver } from './testing/batch-driver';

let shop, at;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = batchDriver(shop);
  await at.call('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());
afterEach(() => at.call('PUT', '/settings', { min_shelf_life_days: 0 }));

/** 3 undated, 2 that expire in 40 days, and 5 in 200. */
async function stocked(variant = {}) {
  const sku = randomUUID();
  const id = await at.product('A', { stock: 3, sku, ...variant });
  const late = await at.receive(id, 'LATE', 200, 5);
  return { id, sku, late, soon: await at.receive(id, 'SOON', 40, 2) };
}

async function shown(id) {
  const { product } = (await at.cartOf([[id, 1]])).cart_items[0];
  return (await shop.request('GET', `/api/product/${product.slug}`)).body.data.variants[0];
}

const history = async (id) =>
  (await at.data('GET', `/stock-movements?variant_id=${id}`))
    .reverse()
    .map(({ cause, change, batch }) => [cause, change, batch?.code, batch?.change]);

describe('receiving', () => {
  test('adds to the stock, reads a month as its last day, and adds to a code that it knows', async () => {
    const id = await at.product('A', { stock: 3 });
    const receive = (body) =>
      at.call('POST', `/variants/${id}/batches`, {
        code: 'L1',
        expires_on: '2028-02',
        quantity: 5,
        ...body,
      });
    const first = (await receive()).body.data;
    expect(first).toMatchObject({ expires_on: '2028-02-29', quantity: 5, state: 'on_sale' });
    expect((await receive({ code: 'l1' })).body.data).toMatchObject({ id: first.id, quantity: 10 });

    const other = await receive({ expires_on: '2028-03' });
    expect([other.status, other.body.errors.code[0]]).toEqual([
      422,
      expect.stringContaining('29 Feb 2028'),
    ]);
    expect((await receive({ code: 'L2', expires_on: at.inDays(-1) })).body.code).toBe(
      'date_in_past',
    );
    expect((await receive({ code: 'L2', quantity: 0 })).body.errors.quantity).toHaveLength(1);
    const repeat = { code: 'L3', idempotency_key: randomUUID() };
    await receive(repeat);
    await receive(repeat);
    expect(await at.stockOf(id)).toBe(18);
  });

  test('assigns undated units without changing the stock, and starts the counting of a stock', async () => {
    const { id } = await stocked();
    const assign = (quantity) =>
      at.call('POST', `/variants/${id}/batches`, {
        code: 'OLD',
        expires_on: at.inDays(9),
        quantity,
        from_undated: true,
      });
    expect((await assign(4)).body.message).toBe('Only 3 of its stock is undated');
    expect((await assign(3)).body.data.quantity).toBe(3);
    expect(await at.stockOf(id)).toBe(10);

    const uncounted = await at.product('B', { counted: false });
    await at.receive(uncounted, 'L1', 90, 4);
    expect(await at.stockOf(uncounted)).toBe(4);
  });

  test('gives a new batch to the orders that were sold beyond the stock', async () => {
    const id = await at.product('A', { stock: 1, oversell: true });
    const [first, second] = [await at.buy(id, 1), await at.buy(id, 2)];
    const batch = await at.receive(id, 'L1', 90, 5);
    expect([await at.unitsOf(first), await at.unitsOf(second)]).toEqual([{}, { L1: 2 }]);
    expect([await at.stockOf(id), (await at.batch(batch)).quantity]).toEqual([3, 3]);
  });

  test('takes a sheet as people save it, skips bad rows with their cause, and receives nothing twice', async () => {
    const { id, sku } = await stocked();
    const sheet = [
      'Delivery 4411;;;',
      'Item code;Lot No.;EXP;Qty',
      `${sku.toUpperCase()};007;03/2028;4`,
      ';;;',
      `${sku};007;Mar-28;6`,
      `${sku};008;25/04/2028;1`,
      `${sku};009;03/04/2028;1`,
      `${sku};SOON;03/2029;1`,
      `${sku};010;01/2020;1`,
      'NOBODY;011;03/2028;1',
    ].join('\r\n');
    const send = async (query = '') =>
      (
        await shop.request('POST', `/api/operator/batches/sheet${query}`, {
          body: Buffer.from(sheet),
          token: OPERATOR_TOKEN,
        })
      ).body.data;

    const preview = await send('?dry_run=true');
    expect(preview.map(({ record, message }) => [record, message])).toEqual([
      [3, '10 as batch 007, best before 31 Mar 2028 · Rows 3, 5 together'],
      [6, '1 as batch 008, best before 25 Apr 2028'],
      [7, '1 as batch 009, best before 3 Apr 2028'],
      [8, expect.stringContaining('another date')],
      [9, '31 Jan 2020 is in the past'],
      [10, 'No product has this SKU'],
    ]);
    expect(await at.stockOf(id)).toBe(10);
    expect(await send()).toEqual(preview);
    expect((await send()).slice(0, 3).map(({ outcome }) => outcome)).toEqual(
      Array(3).fill('unchanged'),
    );
    expect(await at.stockOf(id)).toBe(22);
  });

  test('takes only the mended row of a sheet that comes again', async () => {
    const { id, sku } = await stocked();
    const stocks = [];
    for (const units of ['six', 6, 6]) {
      await shop.request('POST', '/api/operator/batches/sheet', {
        body: Buffer.from(`SKU,Batch,Expiry,Qty\n${sku},1,03/2029,4\n${sku},1,03/2029,${units}`),
        token: OPERATOR_TOKEN,
      });
      stocks.push(await at.stockOf(id));
    }
    expect(stocks).toEqual([14, 20, 20]);
  });
});

describe('an order', () => {
  test('takes the first to expire, shows its dates, and gives each unit back to its own batch', async () => {
    const { id, soon, late } = await stocked();
    expect((await shown(id)).best_before).toBe(at.inDays(40));
    const placed = await at.buy(id, 8);
    expect(await at.unitsOf(placed)).toEqual({ SOON: 2, LATE: 5 });
    expect(placed.data.items[0].best_before).toEqual([at.inDays(40), at.inDays(200)]);
    expect(await shown(id)).not.toHaveProperty('best_before');

    await at.correct(placed, { lines: [{ line_id: 1, quantity: 4 }] });
    expect(await at.unitsOf(placed)).toEqual({ SOON: 2, LATE: 2 });
    await at.cancel(placed);
    expect([(await at.batch(soon)).quantity, (await at.batch(late)).quantity]).toEqual([2, 5]);
    expect((await history(id)).slice(3)).toEqual([
      ['sale', -2, 'SOON', -2],
      ['sale', -5, 'LATE', -5],
      ['sale', -1, undefined, undefined],
      ['correction', 1, undefined, undefined],
      ['correction', 3, 'LATE', 3],
      ['cancellation', 2, 'LATE', 2],
      ['cancellation', 2, 'SOON', 2],
    ]);
  });

  test('has the batches that its packer records', async () => {
    const { id, soon, late } = await stocked();
    const placed = await at.buy(id, 2);
    const path = `${at.pathOf(placed)}/batches`;
    const choose = (...batches) =>
      at.call('PUT', path, {
        lines: [
          { line_id: 1, batches: batches.map(([batch_id, quantity]) => ({ batch_id, quantity })) },
        ],
      });
    expect(
      (await at.data('GET', path))[0].choices.map(({ code, quantity, most }) => [
        code,
        quantity,
        most,
      ]),
    ).toEqual([
      ['SOON', 2, 2],
      ['LATE', 0, 2],
      [null, 0, 2],
    ]);
    expect((await choose([late, 1])).body.message).toBe(
      'The order has 2 of A, and these add up to 1',
    );
    expect((await choose([(await stocked()).late, 2])).body.message).toContain('no batch of A');
    await choose([late, 1], [null, 1]);
    expect(await at.unitsOf(placed)).toEqual({ LATE: 1 });
    expect([await at.stockOf(id), (await at.batch(soon)).quantity]).toEqual([8, 2]);
    await at.deliver(placed);
    expect((await choose([soon, 2])).status).toBe(409);
  });

  test('that is refunded unsent and later restocked gives the unit to its batch', async () => {
    const { id, late } = await stocked();
    const placed = await at.buy(id, 3, { payment_provider: 2 });
    await at.follow(await at.choose(placed, 'pay'));
    const lines = [{ line_id: 1, quantity: 1 }];
    await at.refund(placed, { lines });
    expect(await at.unitsOf(placed)).toEqual({ SOON: 2 });
    expect((await at.batch(late)).quantity).toBe(4);
    await at.data('POST', `${at.pathOf(placed)}/restock`, { lines });
    expect((await at.batch(late)).quantity).toBe(5);
  });
});

describe('a count or a write-off', () => {
  test('needs a reason, and cannot go below what orders hold', async () => {
    const { id, late } = await stocked();
    await at.buy(id, 4);
    const post = (step, body) =>
      at.call('POST', `/batches/${late}/${step}`, { reason: 'Dropped', ...body });
    expect((await post('count', { quantity: 1 })).body.message).toContain('Unsent orders hold 2');
    expect((await post('write-off', { quantity: 4 })).body.code).toBe('held_by_orders');
    expect((await post('write-off', { quantity: 1, reason: ' ' })).body.errors.reason).toHaveLength(
      1,
    );
    expect((await post('count', { quantity: 4, quantity_was: 7 })).body.code).toBe('stock_changed');
    expect((await post('count', { quantity: 4, quantity_was: 5 })).body.data).toMatchObject({
      quantity: 2,
      held: 2,
    });
    await post('write-off', { quantity: 2 });
    expect((await history(id)).slice(-2)).toEqual([
      ['count', -1, 'LATE', -1],
      ['write_off', -2, 'LATE', -2],
    ]);
  });

  test('a corrected date is followed by the stock and by orders', async () => {
    const { id, soon } = await stocked();
    const placed = await at.buy(id, 1);
    const correct = (body) => at.call('PATCH', `/batches/${soon}`, body);
    expect((await correct({ expires_on: at.inDays(50) })).body.errors.reason).toHaveLength(1);
    expect((await correct({ code: 'late', reason: 'Typo' })).body.errors.code).toHaveLength(1);
    await correct({ expires_on: at.inDays(50), reason: 'Typo' });
    expect((await at.managed(placed)).items[0].best_before).toEqual([at.inDays(50)]);
    await correct({ expires_on: at.inDays(-1), reason: 'Typo' });
    expect(await at.stockOf(id)).toBe(8);
  });
});

describe('a stock that is set with no word of batches', () => {
  const ways = {
    'a program': (goods, stock) => at.patch(goods.id, { stock }),
    'a sheet': (goods, stock) =>
      shop.request('POST', '/api/operator/imports', {
        body: Buffer.from(`SKU,Stock\n${goods.sku},${stock}`),
        token: OPERATOR_TOKEN,
      }),
    async "the product's form"(goods, stock) {
      const { product_id: id } = await at.batch(goods.soon);
      const { version } = await at.data('GET', `/products/${id}`);
      const variants = [{ id: goods.id, shelf_price: 105, stock }];
      await at.data('PUT', `/products/${id}`, { name: 'A', status: 'live', version, variants });
    },
  };

  test.each(Object.keys(ways))(
    'by %s changes the undated units, and then the first to expire',
    async (way) => {
      const goods = await stocked();
      const left = async () => [
        await at.stockOf(goods.id),
        (await at.batch(goods.soon)).quantity,
        (await at.batch(goods.late)).quantity,
      ];
      await ways[way](goods, 20);
      expect(await left()).toEqual([20, 2, 5]);
      await ways[way](goods, 4);
      expect(await left()).toEqual([4, 0, 4]);
      expect((await history(goods.id)).reduce((sum, [, change]) => sum + change, 0)).toBe(4);
    },
  );

  test('stays counted', async () => {
    const { id } = await stocked();
    expect((await at.call('PATCH', `/variants/${id}`, { stock: null })).body.message).toContain(
      'stays counted',
    );
    const file = (tracker) =>
      shop.request('POST', '/api/operator/imports', {
        body: Buffer.from(
          `Handle,Title,Variant Price,Variant Inventory Tracker,Variant Inventory Qty\nzinc,Zinc,20,${tracker},1`,
        ),
        token: OPERATOR_TOKEN,
      });
    await file('shopify');
    const [{ variants }] = await at.data('GET', '/products?q=Zinc');
    await at.receive(variants[0].id, 'L1', 90, 4);
    expect(JSON.stringify((await file('')).body)).toContain(
      'It has batches, so its stock stays counted',
    );
    expect(await at.stockOf(variants[0].id)).toBe(5);
  });
});

describe('a batch that grows too old', () => {
  test('is not sold even before the sweep has run', async () => {
    const { id } = await stocked();
    await at.call('PUT', '/settings', { min_shelf_life_days: 30 });
    shop.advance(10 * 24 * 60);
    expect((await at.cartOf([[id, 1]])).cart_items[0].variant.stock).toBe(10);
    shop.advance(24 * 60);
    expect((await at.cartOf([[id, 1]])).cart_items[0].variant.stock).toBe(8);
    expect(await at.unitsOf(await at.buy(id, 1))).toEqual({ LATE: 1 });
    expect(await at.stockOf(id)).toBe(7);

    await at.call('PUT', '/settings', { min_shelf_life_days: 20 });
    expect(await shown(id)).toMatchObject({ stock: 9, best_before: at.inDays(29) });
  });

  test('gives way to others in an unpacked order, and holds a packed one or one for which there are none', async () => {
    const id = await at.product('A', { stock: 0 });
    const old = await at.receive(id, 'OLD', 3, 5);
    const orders = [await at.buy(id, 1), await at.buy(id, 1), await at.buy(id, 2)];
    await at.receive(id, 'NEW', 300, 2);
    await at.setStatus(orders[0], 'packed');
    await at.passDays(4);

    expect(await Promise.all(orders.map(at.unitsOf))).toEqual([{ OLD: 1 }, { NEW: 1 }, { OLD: 2 }]);
    expect(await at.batch(old)).toMatchObject({ state: 'too_old', quantity: 2, held: 3 });
    expect((await at.setStatus(orders[0], 'dispatched')).body).toMatchObject({
      code: 'order_held',
      message: expect.stringContaining('Batch OLD of A is too old'),
    });
    const held = (await at.call('GET', '/today')).body.held_orders.data.map(
      (order) => order.reference_number,
    );
    expect(orders.map(({ data }) => held.includes(data.reference_number))).toEqual([
      true,
      false,
      true,
    ]);

    await at.receive(id, 'NEW', 296, 1);
    await at.passDays(0);
    expect(await at.unitsOf(orders[2])).toEqual({ NEW: 2 });
    expect(await at.stockOf(id)).toBe(0);
  });
});

describe('what will expire unsold', () => {
  test('is on Today with its value, by the rate of the last 30 days', async () => {
    const id = await at.product('A', { stock: 15 });
    await at.buy(id, 15);
    const batch = await at.receive(id, 'L1', 9, 12);
    const { expiring } = (await at.call('GET', '/today')).body;
    expect(expiring.data.find((each) => each.id === batch).unsold).toEqual({
      units: 7,
      units_a_day: 0.5,
      value: { amount: 735, currency: 'AED' },
    });
  });

  test('is marked down with its date, for its own units only, until it is gone', async () => {
    const { id, soon } = await stocked();
    await at.data('PATCH', `/batches/${soon}`, { markdown_percent: 40 });
    expect(await shown(id)).toMatchObject({
      short_dated: 2,
      best_before: at.inDays(40),
      discounted_price: { amount: 60 },
    });
    const cart = await at.cartOf([[id, 3]]);
    expect(cart.notices[0].message).toBe('Only 2 of A are left at this price');
    expect(cart.cart_items[0]).toMatchObject({
      quantity: 2,
      short_date: at.inDays(40),
      total: { amount: 126 },
    });

    await at.place(cart, { payment_provider: 2 });
    expect(await shown(id)).toMatchObject({ discounted_price: null, best_before: at.inDays(200) });
    // Its own unpaid order has the units, so the cart keeps their price.
    const again = (await at.getCart(cart)).body;
    expect([again.total.amount, again.notices]).toEqual([126, []]);
    expect(await at.unitsOf(await at.place(again))).toEqual({ SOON: 2 });
  });

  test('is not marked down for the other units that a cart’s unpaid order has', async () => {
    const { id, soon } = await stocked();
    const cart = await at.cartOf([[id, 6]]);
    await at.place(cart, { payment_provider: 2 });
    await at.data('PATCH', `/batches/${soon}`, { markdown_percent: 40 });
    expect((await at.getCart(cart)).body.cart_items[0]).toMatchObject({
      quantity: 2,
      total: { amount: 126 },
    });
  });

  test('does not limit a phone order, a correction or a gift to its marked-down units', async () => {
    const { id, soon } = await stocked();
    await at.data('PATCH', `/batches/${soon}`, { markdown_percent: 40 });
    const quote = (quantity) =>
      at.data('POST', '/orders/quote', {
        items: [{ variant_id: id, quantity }],
        delivery_method: 'pickup',
        payment: 'cash',
      });
    expect([(await quote(2)).total.amount, (await quote(3)).total.amount]).toEqual([126, 315]);

    const gift = await at.data('POST', '/gifts', { variant_id: id, min_total: 10 });
    await at.call('DELETE', `/gifts/${gift.id}`);
    expect(gift.stock).toBe(10);

    const placed = await at.buy(await at.product('B'), 1);
    const corrected = await at.correct(placed, { lines: [{ variant_id: id, quantity: 3 }] });
    expect(corrected.body.data.items[1].total.amount).toBe(315);
  });
});
