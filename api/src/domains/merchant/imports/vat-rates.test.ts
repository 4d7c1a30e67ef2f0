import { setTimeout as sleep } from 'node:timers/promises';
import { openTestShop } from '../../../testing/test-shop';
import { importDriver } from './testing/import-driver';

const SHOPIFY = `Handle,Title,Option1 Value,Variant SKU,Variant Price,Variant Taxable
insulin,Insulin,Pen,I-1,100,FALSE
insulin,,Vial,I-2,200,FALSE
strips,Strips,25,S-1,100,FALSE
strips,,50,S-2,200,TRUE
soap,Soap,,P-1,100,TRUE`;

const WOOCOMMERCE = `ID,Type,Name,Parent,Regular price,Tax status,Tax class,Attribute 1 name,Attribute 1 value(s)
1,simple,None,,10,none,,,
2,simple,Zero,,10,taxable,zero-rate,,
3,simple,Reduced,,10,taxable,reduced-rate,,
4,variable,Family,,,taxable,zero-rate,Size,S
5,variation,Family - S,id:4,10,taxable,parent,Size,S`;

const FOLLOW = 'follow_tax_columns=true';
const RUNS = '/api/operator/imports/runs';

let shop, send, stored, clear;
beforeAll(async () => {
  shop = await openTestShop();
  ({ send, stored, clear } = importDriver(shop));
});
beforeEach(() => clear());
afterAll(() => shop.close());

const ratesOf = (...slugs) =>
  Promise.all(slugs.map(async (slug) => (await stored(slug)).zeroRated));
const pricesOf = async (slug) => (await stored(slug)).variants.map(({ shelfPrice }) => shelfPrice);

test('tax columns are only warned of, until the merchant chooses to follow them', async () => {
  expect((await send(SHOPIFY)).body).toMatchObject({
    tax_columns: { products: 1, followed: false },
    warnings: [expect.stringContaining('not taxable: 3 (records 2, 3, 4)')],
  });
  expect(await ratesOf('insulin', 'strips', 'soap')).toEqual([false, false, false]);

  expect((await send(SHOPIFY, FOLLOW)).body.warnings).toEqual([
    expect.stringContaining('become zero-rated: 1 (record 2)'),
    expect.stringContaining('disagree about VAT: 1 (record 4)'),
  ]);
  expect(await ratesOf('insulin', 'strips', 'soap')).toEqual([true, false, false]);

  const taxable = SHOPIFY.replaceAll('FALSE', 'TRUE');
  expect((await send(taxable)).body.unchanged).toBe(3);
  await send(taxable, FOLLOW);
  expect(await ratesOf('insulin')).toEqual([false]);
});

test("WooCommerce's status and class are read, and a variation can have its parent's", async () => {
  expect((await send(WOOCOMMERCE)).body.tax_columns.products).toBe(3);
  await send(WOOCOMMERCE, FOLLOW);
  expect(await ratesOf('none', 'zero', 'reduced', 'family')).toEqual([true, true, false, true]);
});

test('a sheet zero-rates a product, a blank changes nothing, and a bad value is refused', async () => {
  await send(SHOPIFY);
  expect((await send('SKU,Zero-rated\nI-1,yes\nS-1,maybe')).body).toMatchObject({
    updated: 1,
    skipped: [{ record: 3, reason: expect.stringContaining('"Zero-rated" is "maybe"') }],
    warnings: [expect.anything(), expect.stringContaining('variants that the file does not name')],
  });
  await send('Handle,Zero-rated\nsoap,yes');
  await send('SKU,Stock,Zero-rated\nI-1,4,');
  expect(await ratesOf('insulin', 'strips', 'soap')).toEqual([true, false, true]);
});

test('no VAT is added to a product that the file or the shop has as zero-rated', async () => {
  await send(SHOPIFY, `${FOLLOW}&prices_exclude_vat=true`);
  expect(await pricesOf('insulin')).toEqual([10_000, 20_000]);
  expect(await pricesOf('strips')).toEqual([10_500, 21_000]);
  await send('SKU,Price\nI-1,40\nP-1,40', 'prices_exclude_vat=true');
  expect([await pricesOf('insulin'), await pricesOf('soap')]).toEqual([[4000, 20_000], [4200]]);
});

test('a preview is made again with the choice, and is applied as it was last shown', async () => {
  const { id } = (
    await shop.operator('POST', `${RUNS}?prices_exclude_vat=true`, Buffer.from(SHOPIFY))
  ).body.data;
  const choose = () => shop.operator('PATCH', `${RUNS}/${id}`, { follow_tax_columns: true });
  async function reportWhen(status) {
    for (; ; await sleep(20)) {
      const { data } = (await shop.operator('GET', `${RUNS}/${id}`)).body;
      if ([status, 'failed'].includes(data.status)) return data.report;
    }
  }
  await reportWhen('ready');
  await choose();
  expect((await reportWhen('ready')).tax_columns).toEqual({ products: 1, followed: true });
  await shop.operator('POST', `${RUNS}/${id}/apply`);
  await reportWhen('done');
  expect([await ratesOf('insulin'), await pricesOf('insulin')]).toEqual([[true], [10_000, 20_000]]);
  expect((await choose()).status).toBe(409);
});
