import { shopDriver } from './testing/shop-driver';
import { PASSWORD, person, withCustomers } from './testing/test-customers';
import { openTestShop, OPERATOR_TOKEN } from './testing/test-shop';

let shop, driver, variant;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '0' });
  driver = shopDriver(shop);
  variant = await driver.product('A');
});
afterAll(() => shop.close());

test('with the sandbox off, nothing of it is there', async () => {
  expect(shop.routes.all.filter(({ path }) => /sandbox|clock/.test(path))).toEqual([]);
  expect(shop.domains.fakes).toBeNull();
  expect((await shop.operator('GET', '/api/operator/mail')).status).toBe(404);
  expect(shop.notes.join()).not.toMatch(/https?:/);
  expect((await shop.database.run('select 1 from customers')).rows).toEqual([]);

  const cart = await driver.cartOf([[variant, 1]]);
  for (const payment_provider of [2, 3, 4]) {
    expect((await driver.checkout(cart, { payment_provider })).status).toBe(422);
  }
  for (const provider of ['stripe', 'tabby', 'tamara']) {
    const answer = await shop.request('POST', `/api/payments/${provider}/webhook`, { body: {} });
    expect(answer.status).toBe(404);
  }
});

test('neither the log nor the answer to a fault holds a secret, a person or a stack', async () => {
  const someone = { ...person('private@example.com'), first_name: 'Privately' };
  const { token } = await withCustomers(shop).register(someone);
  await shop.request('GET', '/api/product/products?q=private-ailment', { token });
  const placed = await driver.place(await driver.cartOf([[variant, 1]]), { customer: someone });
  await driver.setStatus(placed, 'packed');

  // The database's own error quotes the whole row.
  await shop.database.run('alter table orders add constraint broken check (false) not valid');
  const fault = await shop.app.inject({
    method: 'POST',
    url: '/api/checkout',
    body: driver.checkoutBody(await driver.cartOf([[variant, 1]]), { customer: someone }),
    headers: { 'x-request-id': 'from-the-shell' },
  });
  await shop.database.run('alter table orders drop constraint broken');

  expect([fault.statusCode, fault.json()]).toEqual([
    500,
    { code: 'internal_error', message: 'Something went wrong. Please try again later' },
  ]);
  expect(shop.logged).toContainEqual(
    expect.objectContaining({
      reqId: 'from-the-shell',
      err: expect.objectContaining({ code: '23514' }),
    }),
  );
  const log = JSON.stringify(shop.logged);
  const secrets = ['rivate', '501234567', PASSWORD, token, placed.order_token, OPERATOR_TOKEN];
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
});

test('one address cannot make a best seller', async () => {
  const product_id = (await shop.request('GET', '/api/product/a')).body.data.id;
  const view = async (address) => {
    const answer = await shop.request('POST', '/api/events/track', {
      body: { product_id, event: 'view' },
      headers: { 'x-forwarded-for': address },
    });
    expect(answer.status).toBe(200);
    return shop.domains.catalog.popularity.scoreOf(product_id);
  };
  for (let n = 0; n < 40; n += 1) await view('203.0.113.1');
  expect(await view('203.0.113.1')).toBe(30);
  expect(await view('203.0.113.2')).toBe(31);
  shop.advance(60);
  expect(await view('203.0.113.1')).toBe(32);
});
