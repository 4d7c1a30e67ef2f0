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

describe('an order', () => {
  test('takes the first to expire, shows its dates, and gives each unit back to its own batch', async () => {
    const { id, soon, late } = await at.stocked();
    expect((await at.shown(id)).best_before).toBe(at.inDays(40));
    const placed = await at.buy(id, 8);
    expect(await at.unitsOf(placed)).toEqual({ SOON: 2, LATE: 5 });
    expect(placed.data.items[0].best_before).toEqual([at.inDays(40), at.inDays(200)]);
    expect(await at.shown(id)).not.toHaveProperty('best_before');

    await at.correct(placed, { lines: [{ line_id: 1, quantity: 4 }] });
    expect(await at.unitsOf(placed)).toEqual({ SOON: 2, LATE: 2 });
    await at.cancel(placed);
    expect([(await at.batch(soon)).quantity, (await at.batch(late)).quantity]).toEqual([2, 5]);
    expect((await at.history(id)).slice(3)).toEqual([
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
    const { id, soon, late } = await at.stocked();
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
    expect((await choose([(await at.stocked()).late, 2])).body.message).toContain('no batch of A');
    await choose([late, 1], [null, 1]);
    expect(await at.unitsOf(placed)).toEqual({ LATE: 1 });
    expect([await at.stockOf(id), (await at.batch(soon)).quantity]).toEqual([8, 2]);
    await at.deliver(placed);
    expect((await choose([soon, 2])).status).toBe(409);
  });

  test('that is refunded unsent and later restocked gives the unit to its batch', async () => {
    const { id, late } = await at.stocked();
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
