import { REVISION_HEADER } from '@afiya/contracts/shell/revision';
import { INTERNAL_PATHS } from '@afiya/contracts/releases/registry';
import { shopDriver } from '../testing/shop-driver';
import { openTestShop } from '../testing/test-shop';

let shop, at, item, cart;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  item = await at.product('B');
  await at.patch(item, { stock: 20 });
  cart = await at.cartOf([[item, 1]]);
});
afterAll(() => shop.close());
beforeEach(() => shop.setTime('2027-03-01T08:00:00Z'));

const revisionOf = async (path) => (await shop.request('GET', path)).headers[REVISION_HEADER];
const current = () => revisionOf(INTERNAL_PATHS.registry);

test('only answers that are the same for everyone carry the revision', async () => {
  const shared = [
    '/api/product/products',
    '/api/product/b',
    '/api/settings',
    '/api/checkout/terms',
  ];
  const revision = await current();
  expect(revision).toBeDefined();
  expect(await Promise.all([...shared, `/api/cart/${cart.cart_uuid}`].map(revisionOf))).toEqual([
    ...shared.map(() => revision),
    undefined,
  ]);
});

test.each([
  ['a new price', true, () => at.patch(item, { shelf_price: 43 })],
  ['a sale', true, async () => at.place(await at.cartOf([[item, 1]]))],
  [
    'a new setting',
    true,
    () => shop.operator('PUT', '/api/operator/settings', { shop_name: 'Sihha' }),
  ],
  ['a minute', true, () => shop.advance(1)],
  ['an add to a cart', false, () => at.add(null, item)],
])('straight after %s, the revision is new: %s', async (_, isNew, change) => {
  const before = await current();
  await change();
  expect((await current()) !== before).toBe(isNew);
});
