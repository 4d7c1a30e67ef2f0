import { ADDRESS, shopDriver } from '../../../testing/shop-driver';
import { PASSWORD, person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, auth, register, linkTo, mailTo;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  ({ auth, register, linkTo, mailTo } = withCustomers(shop));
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

async function deliver(placed) {
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
  return placed.data.items[0].product;
}

const shown = async ({ slug }) => (await shop.request('GET', `/api/product/${slug}`)).body.data;
const rate = (body, token?) => shop.request('PUT', '/api/ratings', { body, token });

test('an export has everything, and after deletion only the invoice names the customer', async () => {
  const a = await indexed('A');
  const { email, token, call } = await register();
  await auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, token);
  const placed = await buy([[a, 1]], { email, token });
  const product = await deliver(placed);
  await rate({ product_id: product.id, stars: 5 }, token);
  await call('POST', '/api/addresses', ADDRESS);
  await call('POST', '/api/wishlist/update', { product_variant_id: a });
  await call('POST', '/api/stock-alerts', { product_variant_id: await indexed('B', 0), email });
  await call('POST', '/api/contact', {
    name: 'Test',
    email,
    subject: 'Delivery',
    message: 'Hello',
  });

  const exported = (await call('GET', '/api/me/export')).body;
  expect(exported).toMatchObject({
    customer: { email },
    addresses: [ADDRESS],
    orders: [{}],
    wishlist: [{ id: a }],
    ratings: [{ stars: 5 }],
    stock_alerts: [{}],
    contact_requests: [{}],
  });
  expect(JSON.stringify(exported)).not.toContain('argon2');

  expect((await call('DELETE', '/api/me', { current_password: 'a guess' })).status).toBe(422);
  await call('DELETE', '/api/me', { current_password: PASSWORD });
  expect((await call('GET', '/api/me')).status).toBe(401);
  expect((await shown(product)).rating).toBeNull();
  expect((await driver.reread(placed)).documents).toHaveLength(1);

  const { rows: tables } = await shop.database.run(
    "select tablename as name from pg_tables where schemaname = 'public'",
  );
  const naming = [];
  for (const { name } of tables) {
    const { rows } = await shop.database.run(`select 1 from "${name}" t where t::text like $1`, [
      `%${email}%`,
    ]);
    if (rows.length > 0) naming.push(name);
  }
  // The outbox still holds the merchant's copy of the contact request.
  expect(naming.filter((name) => !/tax_documents|outbox/.test(name))).toEqual([]);
  expect(await mailTo(email)).toEqual([]);
});
