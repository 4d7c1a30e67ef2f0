import { shopDriver } from '../../../testing/shop-driver';
import { person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, register;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  ({ register } = withCustomers(shop));
  await shop.operator('PUT', '/api/operator/settings', { shop_email: 'merchant@example.com' });
});
afterAll(() => shop.close());

/** The patch tells the index of the new product. */
async function indexed(name, stock = 20) {
  const id = await driver.product(name);
  await driver.patch(id, { stock });
  return id;
}

const buy = async (lines, { email, token }) =>
  driver.place(await driver.cartOf(lines), { customer: person(email) }, token);

test("a reorder is at today's prices, names what is gone, and leaves the old order alone", async () => {
  const [a, b, c] = [await indexed('A'), await indexed('B'), await indexed('C')];
  const customer = await register();
  await buy(
    [
      [c, 3],
      [a, 1],
    ],
    customer,
  );
  await driver.cancel(await buy([[c, 1]], customer));
  const placed = await buy(
    [
      [a, 1],
      [b, 1],
    ],
    customer,
  );
  await driver.patch(a, { shelf_price: 115.5 });
  await driver.patch(b, { stock: 0 });
  await driver.patch(c, { stock: 2, buy_one_get_one: true });

  const { orders, often_bought } = (await customer.call('GET', '/api/reorder')).body;
  expect(orders).toMatchObject([
    {
      items: [{ id: a, quantity: 1 }],
      total: { amount: 115.5 },
      changes: ['A now costs AED 115.50 (it was AED 105.00).', 'B is sold out.'],
    },
    {
      total: { amount: 126.11 },
      changes: ['Only 2 of C are left.', 'C is now on Buy 1 Get 1.', expect.any(String)],
    },
  ]);
  expect(often_bought).toMatchObject([
    { id: a, times_ordered: 2 },
    { id: c, times_ordered: 1 },
  ]);
  const { handling, ...asShown } = await driver.reread(placed);
  expect(asShown).toEqual(placed.data);
});
