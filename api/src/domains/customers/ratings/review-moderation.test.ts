import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, people;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
async function deliver(placed) {
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
}

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
  await operator('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());

test('a hidden review leaves its page and the average, even when its author edits it', async () => {
  const { data: product } = await operator('POST', '/products', {
    name: 'Reviewed',
    status: 'live',
    variants: [{ shelf_price: 10 }],
  });
  const buyer = await people.register();
  await deliver(
    await driver.place(await driver.cartOf([[product.variants[0].id, 1]]), {}, buyer.token),
  );
  const rate = (text) =>
    buyer.call('PUT', '/api/ratings', { product_id: product.id, stars: 1, text });
  const page = async () => (await shop.request('GET', '/api/product/reviewed')).body.data;
  await rate('Spam');
  const [{ id }] = (await operator('GET', '/reviews?q=spam')).data;

  await operator('PATCH', `/reviews/${id}`, { hidden: true });
  expect(await page()).toMatchObject({ rating: null, reviews: [] });
  await rate('More spam');
  expect(await page()).toMatchObject({ rating: null, reviews: [] });
  expect((await operator('GET', '/reviews?view=shown')).data).toEqual([]);
  await operator('PATCH', `/reviews/${id}`, { hidden: false });
  expect(await page()).toMatchObject({ rating: { count: 1 }, reviews: [{ text: 'More spam' }] });
});
