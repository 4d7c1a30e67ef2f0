import { shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, a, cart;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
});
afterAll(() => shop.close());
beforeEach(async () => {
  a = await driver.product('A', { buyOneGetOne: true });
  cart = await driver.cartOf([[a, 2]]);
});

const messages = ({ body }) => body.notices.map(({ message }) => message);
const RISE = 'The price of A has gone up from AED 105.00 to AED 120.00';

test.each([
  [{ shelf_price: 120 }, RISE],
  [{ shelf_price: 99 }, 'The price of A has gone down from AED 105.00 to AED 99.00'],
  [{ buy_one_get_one: false }, 'Buy 1 Get 1 has ended for A'],
])('the change %j is named once', async (change, message) => {
  await driver.patch(a, change);
  expect(messages(await driver.getCart(cart))).toEqual([message]);
  expect(messages(await driver.getCart(cart))).toEqual([]);
});

test('a rise during a trip to a provider is named on the way back', async () => {
  const placed = await driver.place(cart, { payment_provider: 2 });
  await driver.patch(a, { shelf_price: 120 });
  await driver.follow(await driver.choose(placed, 'cancel'));
  expect(messages(await driver.getCart(cart))).toEqual([RISE]);
});

test('a rise is named by an add, and by signing in', async () => {
  const other = await driver.cartOf([[a, 1]]);
  await driver.patch(a, { shelf_price: 120 });
  expect(messages(await driver.add(cart.cart_uuid, a))).toEqual([RISE]);
  const shopper = await withCustomers(shop).register();
  const joined = await shopper.call('POST', '/api/cart/join', { cart_uuid: other.cart_uuid });
  expect(messages(joined)).toEqual([RISE]);
});

test('a code tells its minimum, or why it cannot work, before there is a cart', async () => {
  const terms = async (code) =>
    (await shop.request('POST', '/api/coupon/terms', { body: { code } })).body;
  const code = await driver.code({ percent_off: 10, min_total: 150 });
  expect(await terms(code.toLowerCase())).toEqual({ min_total: { amount: 150, currency: 'AED' } });
  expect((await terms('NONE')).code).toBe('coupon_unknown');
  const old = await driver.code({ percent_off: 10, ends_on: '2020-01-01' });
  expect((await terms(old)).code).toBe('coupon_expired');
});
