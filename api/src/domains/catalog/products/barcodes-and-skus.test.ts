import { openTestShop } from '../../../testing/test-shop';
import { media } from '../catalog-tables';

const BASE = '/api/operator/products';
const GTIN = '6291041500213';

let shop;
beforeAll(async () => (shop = await openTestShop()));
afterAll(() => shop.close());

const create = async (name, ...variants) =>
  (await shop.operator('POST', BASE, { name, status: 'live', variants })).body;
const send = async (file) =>
  (await shop.operator('POST', '/api/operator/imports?no_images=1', Buffer.from(file))).body;
const find = async (q) => (await shop.operator('GET', `${BASE}?q=${q}`)).body.data[0];

test('a SKU that another product has, in any case, is warned of', async () => {
  expect((await create('Zinc', { sku: 'ZN-1', shelf_price: 5 })).warnings).toEqual([]);
  const { data, warnings } = await create('Iron', { sku: 'zn-1', shelf_price: 5 });
  expect(warnings).toEqual([{ sku: 'zn-1', message: 'The SKU zn-1 is also that of Zinc' }]);
  expect((await shop.operator('GET', `${BASE}/${data.id}`)).body.warnings).toEqual(warnings);
});

test.each([
  ['a', `Handle,Title,Variant Price,Variant Barcode\na,Tin-a,5,'${GTIN}`],
  ['b', `URL handle,Title,Price,Barcodes\nb,Tin-b,5,${GTIN}; 96385074`],
  ['c', `Type,Name,Regular price,"GTIN, UPC, EAN, or ISBN"\nsimple,Tin-c,5,${GTIN}.0`],
  ['d', 'Handle,Title,Variant Price,Variant Barcode\nd,Tin-d,5,"6,291,041,500,213.00"'],
  ['e', 'Handle;Title;Variant Price;Variant Barcode\ne;Tin-e;5;6.291.041.500.213'],
  ['f', 'Handle,Title,Variant Price,Variant Barcode\nf,Tin-f,5,6 291 041 500 213'],
])('the barcode of Tin-%s is imported', async (letter, file) => {
  await send(file);
  expect((await find(`Tin-${letter}`)).variants[0].barcode).toBe(GTIN);
});

test('a barcode outlasts a rounded copy and an edit that leaves it out, and is exported', async () => {
  const { data } = await create('Honey', { sku: 'H-1', shelf_price: 5 });
  await send('SKU,Barcode\nH-1,036000291452');
  const { warnings } = await send('SKU,Stock,Barcode\nH-1,3,3.6E+10');
  expect(warnings).toEqual([expect.stringContaining('Barcodes that a spreadsheet has rounded')]);

  const { version } = (await shop.operator('GET', `${BASE}/${data.id}`)).body.data;
  const variants = [{ id: data.variants[0].id, shelf_price: 6 }];
  await shop.operator('PUT', `${BASE}/${data.id}`, { name: 'Honey', version, variants });
  expect((await find('036000291452')).variants).toMatchObject([{ shelf_price: { amount: 6 } }]);
  expect(`${(await shop.operator('GET', '/api/operator/export')).bytes}`).toContain(
    "'036000291452",
  );
});

test('the feed and the shop get a GTIN, and nothing where there is none', async () => {
  const { data } = await create(
    'Dates',
    ...[GTIN, '', 'SHELF-4'].map((barcode, at) => ({ value: `${at} kg`, barcode, shelf_price: 5 })),
  );
  await shop.db.insert(media).values({ productId: data.id, url: 'https://example.com/dates.png' });
  await shop.operator('PATCH', BASE, { ids: [data.id], status: 'live' });

  const feed = `${(await shop.request('GET', '/api/search-engines/merchant-feed')).bytes}`;
  expect(feed.match(/<item>|<g:(gtin|identifier_exists)>\w*/g)).toEqual([
    ...['<item>', `<g:gtin>${GTIN}`, '<item>', '<item>'],
  ]);
  const { variants } = (await shop.request('GET', '/api/product/dates')).body.data;
  expect(variants.map(({ gtin }) => gtin)).toEqual([GTIN, undefined, undefined]);
});
