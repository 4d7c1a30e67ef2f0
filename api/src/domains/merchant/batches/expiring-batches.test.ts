import { SETTINGS } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { batchDriver } from './testing/batch-driver';

let shop, at;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = batchDriver(shop);
  await at.call('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());
afterEach(() => at.call('PUT', '/settings', { min_shelf_life_days: 0 }));

describe('a batch that grows too old', () => {
  test('is not sold even before the sweep has run', async () => {
    const { id } = await at.stocked();
    await at.call('PUT', '/settings', { min_shelf_life_days: 30 });
    shop.advance(10 * 24 * 60);
    expect((await at.cartOf([[id, 1]])).cart_items[0].variant.stock).toBe(10);
    shop.advance(24 * 60);
    expect((await at.cartOf([[id, 1]])).cart_items[0].variant.stock).toBe(8);
    expect(await at.unitsOf(await at.buy(id, 1))).toEqual({ LATE: 1 });
    expect(await at.stockOf(id)).toBe(7);

    await at.call('PUT', '/settings', { min_shelf_life_days: 20 });
    expect(await at.shown(id)).toMatchObject({ stock: 9, best_before: at.inDays(29) });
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
    const { id, soon } = await at.stocked();
    await at.data('PATCH', `/batches/${soon}`, { markdown_percent: 40 });
    expect(await at.shown(id)).toMatchObject({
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
    expect(await at.shown(id)).toMatchObject({
      discounted_price: null,
      best_before: at.inDays(200),
    });
    // Its own unpaid order has the units, so the cart keeps their price.
    const again = (await at.getCart(cart)).body;
    expect([again.total.amount, again.notices]).toEqual([126, []]);
    expect(await at.unitsOf(await at.place(again))).toEqual({ SOON: 2 });
  });

  test('is not marked down for the other units that a cart’s unpaid order has', async () => {
    const { id, soon } = await at.stocked();
    const cart = await at.cartOf([[id, 6]]);
    await at.place(cart, { payment_provider: 2 });
    await at.data('PATCH', `/batches/${soon}`, { markdown_percent: 40 });
    expect((await at.getCart(cart)).body.cart_items[0]).toMatchObject({
      quantity: 2,
      total: { amount: 126 },
    });
  });

  test('does not limit a phone order, a correction or a gift to its marked-down units', async () => {
    const { id, soon } = await at.stocked();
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
