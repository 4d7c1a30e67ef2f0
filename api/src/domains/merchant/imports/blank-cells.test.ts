import { openTestShop } from '../../../testing/test-shop';
import { importDriver } from './testing/import-driver';

const HEADER =
  'Handle,Title,Body (HTML),Type,Tags,Option1 Value,Variant SKU,Variant Barcode,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price';
const ZINC = `${HEADER}\nzinc,Zinc,Gentle,Minerals,daily,60 caps,A-1,6291041500213,shopify,5,deny,80,100`;
const POT = `ID,Type,SKU,Name,Description,Tags,Categories,In stock?,Stock,Regular price,Sale price
7,simple,P-1,Pot,Clay,home,Kitchen,1,5,100,80`;

let shop, send, stored, everything, clear;
beforeAll(async () => {
  shop = await openTestShop();
  ({ send, stored, everything, clear } = importDriver(shop));
});
afterAll(() => shop.close());
beforeEach(async () => {
  await clear();
  await send(ZINC);
  await send(POT);
});

test.each([
  ['zinc', 'SKU,Stock,Price,Sale price\nA-1,40,,'],
  ['zinc', 'SKU,Stock,Price,Compare at price,Barcode,Keep selling at 0\nA-1,40,,,,'],
  ['zinc', 'SKU,Stock,Regular price,Sale price\nA-1,40,100,'],
  ['zinc', `${HEADER}\nzinc,,,,,,,,,40,,,`],
  ['zinc', `${HEADER}\nzinc,Zinc,,,,60 caps,,,shopify,40,,80,100`],
  [
    'zinc',
    'Handle,Tags,Variant Inventory Qty,Variant Price,Variant Compare At Price\nzinc,,40,80,',
  ],
  ['pot', `${POT.split('\n')[0]}\n7,simple,,,,,,,40,,`],
  ['pot', `${POT.split('\n')[0]}\n7,simple,P-1,Pot,,,,1,40,100,80`],
])('only the stock of %s changes with %j', async (slug, file) => {
  const [before, [, , , , links]] = [await stored(slug), await everything()];
  expect((await send(file)).body).toMatchObject({ updated: 1, skipped: [] });
  expect(await stored(slug)).toEqual({
    ...before,
    variants: [{ ...before.variants[0], stock: 40 }],
  });
  expect((await everything())[4]).toEqual(links);
});

test('a blank stock beside a new price is still counted', async () => {
  await send('Type,SKU,Stock,Regular price\nsimple,P-1,,120');
  expect((await stored('pot')).variants).toMatchObject([{ stock: 5, shelfPrice: 12000 }]);
});

test.each([
  ['zinc', 'SKU,Stock,Price,Sale price\nA-1,,,0'],
  ['zinc', 'SKU,Price,Compare at price\nA-1,100,0'],
  ['zinc', ZINC.replace(',80,100', ',100,')],
  ['pot', POT.replace(',100,80', ',100,')],
  ['pot', POT.replace(',100,80', ',100,0')],
])('a 0, or an export without it, ends the sale of %s: %j', async (slug, file) => {
  await send(file);
  expect(await stored(slug)).toMatchObject({
    status: 'live',
    variants: [{ shelfPrice: 10000, reducedPrice: null, stock: 5 }],
  });
});

test('a price that undercuts a running sale is said to end it', async () => {
  const { body } = await send('SKU,Price,Sale price\nA-1,70,');
  expect(body.warnings).toEqual([expect.stringContaining('Its sale ends')]);
});

test('a reduced price of 0 ends a sale over HTTP too', async () => {
  const [{ id }] = (await stored('zinc')).variants;
  const { body } = await shop.operator('PATCH', `/api/operator/variants/${id}`, {
    reduced_price: 0,
  });
  expect(body.data).toMatchObject({ shelf_price: { amount: 100 }, reduced_price: null });
});

describe('a count of an item that sells on at 0', () => {
  beforeEach(() => send(ZINC.replace('deny', 'continue')));
  const sellsOn = async () => (await stored('zinc')).variants[0].oversell;
  const count = async (more = {}) => {
    const [{ id }] = (await stored('zinc')).variants;
    return shop.operator('PATCH', `/api/operator/variants/${id}`, { stock: 0, ...more });
  };

  test('stops it there when typed, and the answer and the log say so', async () => {
    expect((await count()).body.data.oversell).toBe(false);
    const [entry] = (await shop.operator('GET', '/api/operator/actions')).body.data;
    expect(entry.description).toContain('stock 5 → 0; selling on at 0 on → off');
  });

  test('stops it there in a sheet, and the report says so', async () => {
    const { body } = await send('SKU,Stock\nA-1,0');
    expect(body.warnings).toEqual([expect.stringContaining('now stop there: 1 (record 2)')]);
    expect(await sellsOn()).toBe(false);
  });

  test('lets it sell on when told to, either way', async () => {
    await count({ oversell: true });
    expect((await send('SKU,Stock,Keep selling at 0\nA-1,3,yes')).body.warnings).toEqual([]);
    expect(await sellsOn()).toBe(true);
  });

  test("leaves Shopify's own policy alone in its inventory export, and says so", async () => {
    const { body } = await send('Handle,SKU,Location,Available\nzinc,A-1,Dubai,0');
    expect(body.warnings).toEqual([expect.stringContaining('that keep selling: 1')]);
    expect(await sellsOn()).toBe(true);
  });
});

test('a sale price above the regular one is left out, and the running sale stays', async () => {
  const before = await stored('zinc');
  const { body } = await send('SKU,Stock,Price,Sale price\nA-1,,,400');
  expect(JSON.stringify(body.warnings)).toContain('it was left out');
  expect(await stored('zinc')).toEqual(before);
});
