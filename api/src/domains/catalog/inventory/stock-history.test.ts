import { shopDriver, SETTINGS } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { noWrites } from '../saving/apply-writes';
import { discardSomeStaged, stageBatch } from '../saving/staging';
import { stockMovements } from './movement-tables';

let shop, driver;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
});
afterAll(() => shop.close());

const history = async (query) =>
  (await shop.operator('GET', `/api/operator/stock-movements?per_page=100&${query}`)).body;
const story = async (query) =>
  (await history(query)).data.reverse().map((row) => [row.cause, row.change, row.stock_after]);
const patch = (id, body) => shop.operator('PATCH', `/api/operator/variants/${id}`, body);
const importFile = (text, query = '') =>
  shop.operator('POST', `/api/operator/imports?${query}`, Buffer.from(text));

/** Saves the product form with these changes to its list of variants. */
async function saveForm(variantId, change) {
  const url = `/api/operator/products/${(await history(`variant_id=${variantId}`)).product.id}`;
  const { name, status, version, variants } = (await shop.operator('GET', url)).body.data;
  const stored = variants.map(({ id, value, sku }) => ({ id, value, sku, shelf_price: 105 }));
  const answer = await shop.operator('PUT', url, {
    name,
    status,
    version,
    option_name: 'Size',
    variants: change(stored),
  });
  expect(answer.body).toHaveProperty('data');
  return url;
}

test('each movement has its cause, its order, its author and its time', async () => {
  const id = await driver.product('A', { sku: 'TOLD-1' });
  const placed = await driver.place(await driver.cartOf([[id, 3]]));
  await driver.cancel(placed);
  shop.advance(5);
  await patch(id, { stock_change: 24, stock_note: 'Delivery 881' });
  await patch(id, { stock_change: -2 });
  await patch(id, { stock: 40 });
  await patch(id, { stock: null });
  await importFile('SKU,Stock\nTOLD-1,7');

  expect(await story(`variant_id=${id}`)).toEqual([
    ['opening', 20, 20],
    ['sale', -3, 17],
    ['cancellation', 3, 20],
    ['arrival', 24, 44],
    ['removal', -2, 42],
    ['count', -2, 40],
    ['count', -40, null],
    ['import', 7, 7],
  ]);
  expect((await history('q=delivery+881')).data).toMatchObject([
    { name: 'A', sku: 'TOLD-1', actor: 'operator', at: shop.clock.now().toISOString() },
  ]);
  expect(await story(`q=${placed.data.reference_number}`)).toContainEqual(['cancellation', 3, 20]);
  expect(await story('q=told-1&source=orders')).toHaveLength(2);
});

test('a refusal, a preview and a figure that stays the same leave no trace', async () => {
  const id = await driver.product('A', { sku: 'SAME-1' });
  expect((await patch(id, { stock_change: -21 })).status).toBe(422);
  await patch(id, { stock: 20, shelf_price: 90 });
  await importFile('SKU,Stock\nSAME-1,5', 'dry_run=1');
  await importFile('SKU,Stock,Price\nSAME-1,20,80');
  await saveForm(id, ([only]) => [{ ...only, stock: 20 }]);

  expect(await story(`variant_id=${id}`)).toEqual([['opening', 20, 20]]);
});

test('the history outlasts a variant and its product', async () => {
  const id = await driver.product('Zinc', { price: 1000, value: 'Small' });
  const { product } = await history(`variant_id=${id}`);
  const url = await saveForm(id, () => [{ value: 'Large', shelf_price: 20, stock: 6 }]);
  await shop.operator('DELETE', url);

  expect((await history(`product_id=${product.id}`)).data.reverse()).toMatchObject([
    { name: 'Zinc, Small', cause: 'opening', change: 20, is_deleted: true },
    { name: 'Zinc, Large', cause: 'product_form', change: 6 },
    { name: 'Zinc, Small', cause: 'deletion', change: -20 },
    { name: 'Zinc, Large', cause: 'deletion', change: -6 },
  ]);
});

test("a new product's stock shows once its import is done, and goes if that fails", async () => {
  await importFile(
    'Handle,Title,Variant Price,Variant Inventory Tracker,Variant Inventory Qty\nkelp,Kelp,30,shopify,9',
  );
  expect(await story('q=kelp')).toEqual([['import', 9, 9]]);

  const kept = await shop.db.$count(stockMovements);
  const staged = {
    cause: { kind: 'import', actor: 'operator' },
    newIds: [],
    shownIds: [],
    changedVariantIds: [],
    edits: { add() {} },
  };
  const additions = {
    ...noWrites(),
    newProducts: [{ id: 9000, slug: 'half', name: 'Half done', brandId: 1 }],
    newVariants: [{ id: 9000, productId: 9000, slug: 'default', shelfPrice: 100, stock: 4 }],
  };
  await shop.db.transaction((tx) =>
    stageBatch(tx, staged, { additions, edits: noWrites() }, shop.clock.now()),
  );
  expect(await shop.db.$count(stockMovements)).toBe(kept + 1);
  expect((await history('')).meta.total).toBe(kept);
  await shop.db.transaction((tx) => discardSomeStaged(tx, null));
  expect(await shop.db.$count(stockMovements)).toBe(kept);
});

test.each([1, 2])('whatever happens, movements add up to the stock (seed %i)', async (seed) => {
  let state = seed * 7919;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const id = await driver.product('A', { sku: `SEED-${seed}` });
  const open = [];
  async function sell() {
    const { status, body: cart } = await driver.add(null, id, 1 + below(3));
    if (status === 200) open.push(await driver.place(cart));
  }
  async function takeBack(placed) {
    for (const status of ['packed', 'dispatched', 'delivered'])
      await driver.setStatus(placed, status);
    await driver.refund(placed, { lines: [{ variant_id: id, quantity: 1 }], restock: true });
  }
  const steps = [
    sell,
    sell,
    sell,
    () => open.length > 0 && driver.cancel(open.pop()),
    () => open.length > 0 && takeBack(open.shift()),
    () => patch(id, { stock_change: below(20) - 8 }),
    () => patch(id, { stock: below(4), oversell: true }),
    () => patch(id, { stock: below(2) ? null : below(30) }),
    () => importFile(`SKU,Stock\nSEED-${seed},${below(30)}`),
    () => saveForm(id, ([only]) => [{ ...only, stock: below(5) ? below(30) : null }]),
  ];

  for (let step = 0; step < 40; step++) {
    await steps[below(steps.length)]();
    const { data } = await history(`variant_id=${id}`);
    const stock = await driver.stockOf(id);
    expect(data.reduce((sum, { change }) => sum + change, 0)).toBe(stock ?? 0);
    expect(data.map((row) => row.stock_after)).toEqual([
      stock,
      ...data.slice(0, -1).map((row) => row.stock_before),
    ]);
  }
  const causes = new Set((await story(`variant_id=${id}`)).map(([cause]) => cause));
  expect(causes.size).toBeGreaterThanOrEqual(6);
});
