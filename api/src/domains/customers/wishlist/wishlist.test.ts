import { shopDriver } from '../../../testing/shop-driver';
import { newEmail, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { stockAlerts } from './wishlist-tables';

let shop, driver, register, mailTo;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  ({ register, mailTo } = withCustomers(shop));
  await shop.operator('PUT', '/api/operator/settings', { shop_email: 'merchant@example.com' });
});
afterAll(() => shop.close());

/** The patch tells the index of the new product. */
async function indexed(name, stock = 20) {
  const id = await driver.product(name);
  await driver.patch(id, { stock });
  return id;
}

test("a wishlist holds a variant once, and takes in a guest's list", async () => {
  const [a, b, c] = [await indexed('A'), await indexed('B'), await indexed('C')];
  const { call } = await register();
  const ids = async (...request) => (await call(...request)).body.data.map(({ id }) => id);
  await call('POST', '/api/wishlist/update', { product_variant_id: a });
  expect(await ids('POST', '/api/wishlist/update', { product_variant_id: a })).toEqual([a]);
  expect(
    await ids('POST', '/api/wishlist/join', { product_variant_ids: [c, a, 999_999, b, c] }),
  ).toEqual([c, b, a]);
  await call('DELETE', '/api/wishlist/remove', { product_variant_id: b });
  expect(await ids('GET', '/api/wishlist')).toEqual([c, a]);
  expect((await call('POST', '/api/wishlist/update', { product_variant_id: 999_999 })).status).toBe(
    404,
  );
});

test('a sold-out variant sends one e-mail when it is back', async () => {
  const body = { product_variant_id: await indexed('A', 0), email: newEmail() };
  const ask = () => shop.request('POST', '/api/stock-alerts', { body });
  await Promise.all([ask(), ask()]);
  await shop.jobs.sweepNow();
  expect(await mailTo(body.email)).toEqual([]);

  for (const stock of [3, 0, 5]) await driver.patch(body.product_variant_id, { stock });
  await shop.jobs.sweepNow();
  expect(await mailTo(body.email)).toMatchObject([{ subject: 'A is back in stock' }]);
  expect((await ask()).body.code).toBe('in_stock');
});

test('a restock does not write its alerts itself, and each of many is then sent once', async () => {
  const variantId = await indexed('A', 0);
  const emails = Array.from({ length: 60 }, newEmail);
  const createdAt = shop.clock.now();
  await shop.db
    .insert(stockAlerts)
    .values(emails.map((email) => ({ variantId, email, createdAt })));
  await driver.patch(variantId, { stock: 3 });
  expect(await shop.db.$count(stockAlerts)).toBe(60);

  await Promise.all([shop.jobs.sweepNow(), shop.jobs.sweepNow()]);
  for (const email of emails) expect(await mailTo(email)).toHaveLength(1);
});
