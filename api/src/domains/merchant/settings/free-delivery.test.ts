import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, cart;

beforeAll(async () => {
  shop = await openTestShop();
  driver = shopDriver(shop);
  cart = await driver.cartOf([[await driver.product('A'), 4]]);
});
afterAll(() => shop.close());

const set = (values) => shop.operator('PUT', '/api/operator/settings', values);
async function fees() {
  const { standard, express } = (await driver.getCart(cart)).body.delivery;
  return [standard.fee.amount, express.fee.amount];
}

test.each([
  ['from an amount', {}, [0, 0]],
  ['from a higher amount', { free_delivery_threshold: 500 }, [15.75, 0]],
  ['always', { free_delivery_threshold: 0, express_free_delivery_threshold: 0 }, [0, 0]],
  ['never for standard', { free_delivery_never: true, free_delivery_threshold: 0 }, [15.75, 0]],
  ['never for express', { express_free_delivery_never: true }, [0, 26.25]],
])('delivery that is free %s', async (_, values, expected) => {
  expect((await set({ ...SETTINGS, ...values })).status).toBe(200);
  expect(await fees()).toEqual(expected);
});

test('never outlasts a change of fee, and ends when a threshold is set', async () => {
  await set({ ...SETTINGS, free_delivery_never: true });
  await set({ delivery_fee: 21 });
  expect(await fees()).toEqual([21, 0]);
  await set({ free_delivery_threshold: 100 });
  expect(await fees()).toEqual([0, 0]);
});
