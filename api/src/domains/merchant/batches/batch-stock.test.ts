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
    const { id } = await at.stocked();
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
    const { id, sku } = await at.stocked();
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
    const { id, sku } = await at.stocked();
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

describe('a count or a write-off', () => {
  test('needs a reason, and cannot go below what orders hold', async () => {
    const { id, late } = await at.stocked();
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
    expect((await at.history(id)).slice(-2)).toEqual([
      ['count', -1, 'LATE', -1],
      ['write_off', -2, 'LATE', -2],
    ]);
  });

  test('a corrected date is followed by the stock and by orders', async () => {
    const { id, soon } = await at.stocked();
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
      const goods = await at.stocked();
      const left = async () => [
        await at.stockOf(goods.id),
        (await at.batch(goods.soon)).quantity,
        (await at.batch(goods.late)).quantity,
      ];
      await ways[way](goods, 20);
      expect(await left()).toEqual([20, 2, 5]);
      await ways[way](goods, 4);
      expect(await left()).toEqual([4, 0, 4]);
      expect((await at.history(goods.id)).reduce((sum, [, change]) => sum + change, 0)).toBe(4);
    },
  );

  test('stays counted', async () => {
    const { id } = await at.stocked();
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
