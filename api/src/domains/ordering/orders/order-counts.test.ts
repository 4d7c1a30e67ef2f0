import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { compactOrderCounts } from './order-counts';
import { orderCounts } from './order-tables';

let shop, at;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
});
afterAll(() => shop.close());

const FILTERS = [
  '',
  'status=placed',
  'status=packed',
  'status=cancelled',
  'delivery_method=pickup',
];

async function totals() {
  const lists = await Promise.all(
    FILTERS.map((query) => shop.operator('GET', `/api/operator/orders?${query}`)),
  );
  for (const { body } of lists) expect(body.data).toHaveLength(body.meta.total);
  return lists.map(({ body }) => body.meta.total);
}

test("a list's total follows orders as they are placed and moved, also while it is compacted", async () => {
  expect(await totals()).toEqual([0, 0, 0, 0, 0]);
  const item = await at.product('B');
  const place = async (delivery_method) =>
    at.place(await at.cartOf([[item, 1]]), { delivery_method });
  const [first, second] = await Promise.all(
    ['standard', 'standard', 'pickup', 'standard'].map(place),
  );
  await Promise.all([
    compactOrderCounts(shop.db),
    at.setStatus(first, 'packed'),
    compactOrderCounts(shop.db),
    at.cancel(second),
  ]);
  expect(await totals()).toEqual([4, 2, 1, 1, 1]);

  await compactOrderCounts(shop.db);
  expect([await totals(), await shop.db.$count(orderCounts)]).toEqual([[4, 2, 1, 1, 1], 4]);
});
