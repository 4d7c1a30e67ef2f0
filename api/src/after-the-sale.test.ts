import { ADDRESS, shopDriver } from './testing/shop-driver';
import { newEmail, PASSWORD, person, withCustomers } from './testing/test-customers';
import { openTestShop } from './testing/test-shop';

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

test('a buyer rates a product once it is delivered, once, and can change the rating', async () => {
  const a = await indexed('A');
  const customer = await register();
  const placed = await buy([[a, 1]], customer);
  const product_id = placed.data.items[0].product.id;
  expect((await rate({ product_id, stars: 5 }, customer.token)).status).toBe(403);

  const product = await deliver(placed);
  await deliver(await buy([[a, 1]], customer));
  for (const stars of [0, 6, 4.5])
    expect((await rate({ product_id, stars }, customer.token)).status).toBe(422);
  await rate({ product_id, stars: 2 }, customer.token);
  await rate({
    product_id,
    stars: 5,
    text: '<b>Good</b>',
    token: await linkTo(customer.email, '/rate'),
  });
  expect(await shown(product)).toMatchObject({
    rating: { average: 5, count: 1 },
    reviews: [{ author: 'Test C.', text: '<b>Good</b>' }],
  });
  expect((await customer.call('GET', '/api/ratings')).body.data).toMatchObject([
    { rating: { stars: 5 } },
  ]);
});

test('a guest rates by link, for that order alone, and the rating follows them into an account', async () => {
  const email = newEmail();
  const others = await deliver(await buy([[await indexed('B'), 1]], { email: newEmail() }));
  const product = await deliver(await buy([[await indexed('A'), 1]], { email }));
  const token = await linkTo(email, '/rate');
  expect((await rate({ token, product_id: others.id, stars: 1 })).status).toBe(403);
  await rate({ token, product_id: product.id, stars: 3 });

  const customer = await register({ email });
  await auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, customer.token);
  await rate({ product_id: product.id, stars: 4 }, customer.token);
  expect((await shown(product)).rating).toEqual({ average: 4, count: 1 });
  shop.advance(90 * 24 * 60);
  expect((await rate({ token, product_id: product.id, stars: 1 })).body.code).toBe('invalid_link');
});

test('a contact request is stored, and mailed to the merchant alone as plain words', async () => {
  const body = {
    name: 'Test',
    email: newEmail(),
    subject: 'A product',
    message: 'Is it <b>halal</b>?',
  };
  expect((await shop.request('POST', '/api/contact', { body })).body.message).toBe(
    'Your contact request has been sent successfully',
  );
  expect((await shop.operator('GET', '/api/operator/contact-requests')).body.data[0]).toMatchObject(
    body,
  );
  const [mail] = await mailTo('merchant@example.com');
  expect(mail.text).toContain(body.message);
  expect(mail.html).not.toContain('<b>halal');
  expect(await mailTo(body.email)).toEqual([]);
});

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
