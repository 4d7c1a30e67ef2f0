import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { refreshIndex } from '../../catalog/catalog-changes';

let shop;
beforeAll(async () => (shop = await openTestShop()));
afterAll(() => shop.close());

async function bestSellers(): Promise<string[]> {
  await shop.domains.catalog.popularity.exchange();
  const { body } = await shop.request('GET', '/api/product/products?best_selling=1');
  return body.data.map(({ name }) => name);
}

test('best sellers are what was ordered in 30 days and not cancelled, most units first', async () => {
  const { product, cartOf, checkout } = shopDriver(shop);
  const [a, b, c] = [await product('A'), await product('B'), await product('C')];
  await shop.changes.settling(() => shop.db.transaction((tx) => refreshIndex(tx, shop.changes)));
  await shop.request('POST', '/api/events/track', { body: { product_id: 1, event: 'purchase' } });
  expect(await bestSellers()).toEqual([]);

  await checkout(
    await cartOf([
      [a, 1],
      [b, 3],
    ]),
  );
  const { body } = await checkout(await cartOf([[c, 5]]));
  expect(await bestSellers()).toEqual(['C', 'B', 'A']);

  const status = `/api/operator/orders/${body.data.reference_number}/status`;
  await shop.operator('POST', status, { status: 'cancelled' });
  expect(await bestSellers()).toEqual(['B', 'A']);

  shop.advance(32 * 24 * 60);
  expect(await bestSellers()).toEqual([]);
});
