import { shopDriver } from './testing/shop-driver';
import { newEmail, PASSWORD, person, registration, withCustomers } from './testing/test-customers';
import { testServerUrl } from './testing/test-database';
import { openTestShop } from './testing/test-shop';

let shop, driver, auth, register, variant, cart, order;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  ({ auth, register } = withCustomers(shop));
  variant = await driver.product('A', { stock: 0 });
  const stocked = await driver.product('B');
  cart = await driver.cartOf([[stocked, 1]]);
  order = await driver.place(await driver.cartOf([[stocked, 1]]), { customer: person(newEmail()) });
});
afterAll(() => shop.close());

const from = (address, url, body) =>
  shop.request('POST', url, { body, headers: { 'x-forwarded-for': address } });

test.each([
  ['/api/authentication/login', 10, (email) => ({ email, password: 'a guess' })],
  ['/api/authentication/register', 5, (email) => registration({ email })],
  ['/api/authentication/request-magic-link', 5, (email) => ({ email })],
  ['/api/authentication/forgot-password', 5, (email) => ({ email })],
  ['/api/stock-alerts', 20, (email) => ({ email, product_variant_id: variant })],
  ['/api/contact', 5, (email) => ({ email, name: 'Test', subject: 'Delivery', message: 'Hello' })],
  [
    '/api/orders/track',
    10,
    (contact) => ({ reference_number: order.data.reference_number, contact }),
  ],
  ['/api/coupon/apply', 10, () => ({ cart_uuid: cart.cart_uuid, coupon_code: 'GUESS' })],
  [
    '/api/checkout',
    20,
    (email) => driver.checkoutBody(cart, { customer: person(email), payment_provider: 2 }),
  ],
])(
  '%s allows %d tries from any addresses, and more after the wait',
  async (url, allowed, bodyFor) => {
    const body = bodyFor(newEmail());
    const answers = await Promise.all(
      Array.from({ length: allowed + 2 }, (_, at) => from(`192.0.2.${at}`, url, body)),
    );
    const refused = answers.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(2);
    expect(refused[0].body.message).toMatch(/^Too many .+\. Please try again in \d+ minutes$/);
    shop.advance(Number(refused[0].headers['retry-after']) / 60);
    expect((await from('192.0.2.1', url, body)).status).not.toBe(429);
  },
);

// Only PostgreSQL can be opened twice.
(testServerUrl ? test : test.skip)(
  'a second API on the same database shares the count',
  async () => {
    const second = await openTestShop({ DATABASE_URL: shop.config.databaseUrl });
    second.setTime(shop.clock.now());
    const body = { email: newEmail() };
    const asks = [shop, second].flatMap((api) =>
      [1, 2, 3, 4].map(() =>
        api.request('POST', '/api/authentication/request-magic-link', { body }),
      ),
    );
    const answers = await Promise.all(asks).finally(second.close);
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(5);
  },
);

test('right passwords are not counted', async () => {
  const { email } = await register();
  for (let count = 0; count < 12; count++)
    expect((await auth('login', { email, password: PASSWORD })).status).toBe(200);
});

test('checkouts that the provider fails are not counted', async () => {
  const own = await driver.cartOf([[await driver.product('B'), 1]]);
  const checkOut = async () => (await driver.checkout(own, { payment_provider: 2 })).status;
  await driver.faults({ calls: 'unauthorised' });
  for (let tries = 0; tries < 20; tries += 1) expect(await checkOut()).toBe(424);
  await driver.faults({});
  expect(await checkOut()).toBe(200);
});

test('one network has a loose limit of its own, whichever of its addresses it uses', async () => {
  const write = (address) =>
    from(address, '/api/contact', {
      email: newEmail(),
      name: 'Test',
      subject: 'Delivery',
      message: 'Hello',
    });
  const answers = await Promise.all(
    Array.from({ length: 101 }, (_, at) => write(`2001:db8:0:1::${at}`)),
  );
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await write('2001:db8:0:2::1')).status).toBe(200);
});

test('200 checkouts by card pass in a minute from one address', async () => {
  const plenty = await driver.product('C', { stock: 200 });
  const buy = async () =>
    (await driver.checkout(await driver.cartOf([[plenty, 1]]), { payment_provider: 2 })).status;
  const statuses = [];
  for (let round = 0; round < 20; round++)
    statuses.push(...(await Promise.all(Array.from({ length: 10 }, buy))));
  expect(statuses).toEqual(Array(200).fill(200));
});
