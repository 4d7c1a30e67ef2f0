import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_CHANGES_LISTED } from '@afiya/contracts/backoffice/imports';
import { openTestShop } from '../../../../testing/test-shop';
import { importDriver } from '../testing/import-driver';

const RUNS = '/api/operator/imports/runs';
const TYPO = 'SKU,Price,Stock\nA,2000,6\nB,1.59,\nC,20,50';

let shop, send, clear;
beforeAll(async () => {
  shop = await openTestShop();
  ({ send, clear } = importDriver(shop));
});
afterAll(() => shop.close());
beforeEach(async () => {
  await clear();
  await send(`Handle,Title,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price
a,Blender,A,shopify,5,1500\nb,Collagen,B,shopify,5,159.50\nc,Tea,C,shopify,5,20`);
});

async function loggedOutcome(): Promise<string> {
  const [{ description }] = (await shop.operator('GET', '/api/operator/actions')).body.data;
  return description.startsWith('Started') ? sleep(20).then(loggedOutcome) : description;
}

test('a preview lists old and new prices and stock, largest change first', async () => {
  const { prices, stock } = (await send(TYPO, 'dry_run=1')).body.changes;
  expect(prices).toMatchObject({
    total: 2,
    largest: [
      {
        product: 'Collagen',
        from: { shelf_price: { amount: 159.5 } },
        to: { shelf_price: { amount: 1.59 } },
      },
      { product: 'Blender', sku: 'A' },
    ],
  });
  expect(stock.largest).toMatchObject([
    { product: 'Tea', from: 5, to: 50 },
    { product: 'Blender', from: 5, to: 6 },
  ]);
});

test('of many changes all are counted, and the largest is listed wherever it stands', async () => {
  const file = (priceAt) =>
    [
      'Handle,Title,Variant Price',
      ...Array.from({ length: 900 }, (_, at) => `p${at},P${at},${priceAt(at)}`),
    ].join('\n');
  await send(file(() => 100));
  const { prices } = (
    await send(
      file((at) => (at === 3 ? 1 : 101)),
      'dry_run=1',
    )
  ).body.changes;
  expect([prices.total, prices.largest.length]).toEqual([900, MAX_CHANGES_LISTED]);
  expect(prices.largest[0].product).toBe('P3');
});

test('the action log says how a preview, an import and a failure ended', async () => {
  const { body } = await shop.operator(
    'POST',
    `${RUNS}?file_name=june.csv`,
    Buffer.from(`${TYPO}\nD,1,1`),
  );
  const counts = 'june.csv: 0 new, 3 changed, 0 unchanged, 1 left out';
  expect(await loggedOutcome()).toBe(`Previewed ${counts}`);

  await shop.operator('POST', `${RUNS}/${body.data.id}/apply`, {});
  expect(await loggedOutcome()).toContain(
    `Imported ${counts}. Prices: Collagen: AED 159.50 → AED 1.59;`,
  );

  await shop.operator('POST', `${RUNS}?file_name=odd.csv&apply=1`, Buffer.from('a,b\n1,2'));
  expect(await loggedOutcome()).toMatch(/^Could not import odd.csv: The columns are not/);
});
