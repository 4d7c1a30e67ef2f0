import { eq } from 'drizzle-orm';
import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { priceSwitch, stagedPrices, variants } from '../catalog-tables';
import { discardSomePrices, finishPriceSwitch, switchPrices } from './staged-prices';

let shop, at, item;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  // The sweep would end a switch that these tests leave standing.
  await shop.jobs.stop();
});
afterAll(() => shop.close());

// An import has staged a change from 42.00 to 50.00.
beforeEach(async () => {
  await finishPriceSwitch(shop);
  item = await at.product('B');
  await shop.db
    .insert(stagedPrices)
    .values({ variantId: item, shelfPrice: 5000, setsReducedPrice: false });
});

const switchOver = () => shop.db.transaction((tx) => switchPrices(tx, shop.clock.now()));
const charged = async () => (await at.cartOf([[item, 1]])).total.amount;
const written = async () =>
  (await shop.db.select().from(variants).where(eq(variants.id, item)))[0].shelfPrice;

test('a staged price is not charged, and a failed import leaves none', async () => {
  expect(await charged()).toBe(42);
  expect(await discardSomePrices(shop.db)).toBe(true);
  await switchOver();
  expect([await charged(), await shop.db.$count(priceSwitch)]).toEqual([42, 0]);
});

test('from the switch on it is charged, even if the process dies before writing it', async () => {
  await switchOver();
  expect(await discardSomePrices(shop.db)).toBe(false);
  expect([await charged(), await written()]).toEqual([50, 4200]);

  await finishPriceSwitch(shop);
  expect([await charged(), await written()]).toEqual([50, 5000]);
  expect([await shop.db.$count(stagedPrices), await shop.db.$count(priceSwitch)]).toEqual([0, 0]);
});

test.each([
  [{ shelf_price: 60 }, 60],
  [{ stock: 7 }, 50],
])('an edit of %j after the switch is not undone by it', async (edit, price) => {
  await switchOver();
  await at.patch(item, edit);
  expect(await charged()).toBe(price);
  await finishPriceSwitch(shop);
  expect(await charged()).toBe(price);
});
