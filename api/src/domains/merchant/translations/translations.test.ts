import { parse } from 'csv-parse/sync';
import { openTestShop } from '../../../testing/test-shop';
import { tagTranslations } from '../../catalog/catalog-tables';
import { importDriver } from '../imports/testing/import-driver';
import { fixture } from '../imports/testing/read-sample';
import { workbook } from '../imports/testing/workbook';

const ENGLISH = `Handle,Title,Body (HTML),Vendor,Type,Tags,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Price
whey,Whey,<p>Mixes well.</p>,Qamar,Sports,New,Flavour,Vanilla,Size,1 kg,W-1,100
whey,,,,,,,Cocoa,,1 kg,W-2,100
zinc,Zinc,<p>Small.</p>,Qamar,Minerals,,Title,Default Title,,,007,20`;

let shop, send, everything, stored, clear;
const report = async (file, query?) => (await send(file, query)).body;
const inArabic = async (slug) =>
  (await shop.request('GET', `/api/product/${slug}?locale=ar`)).body.data;
const missing = async (query = '') =>
  (await shop.operator('GET', `/api/operator/translations/missing?${query}`)).body;
const sheet = async (query = '') =>
  (await shop.operator('GET', `/api/operator/translations/export?${query}`)).bytes;

async function startAgain() {
  await clear();
  await shop.db.delete(tagTranslations);
  await shop.operator('PUT', '/api/operator/settings', { languages: 'en,ar', shop_name_ar: '' });
  await send(ENGLISH);
}

beforeAll(async () => {
  shop = await openTestShop();
  ({ send, everything, stored, clear } = importDriver(shop));
});
beforeEach(startAgain);
afterAll(() => shop.close());

test('a sheet is previewed, applied once, and outlasts blanks and an English import', async () => {
  const file = `Handle,Title (ar),Body (HTML) (ar),Vendor (ar)\nWHEY,واي,<p onclick=x>وصف</p><script>x()</script>,قمر`;
  const before = await everything();
  const preview = await report(file, 'dry_run=1');
  expect(preview).toMatchObject({ updated: 1, other_translations: { updated: 1 }, skipped: [] });
  expect(await everything()).toEqual(before);
  expect(await report(file)).toEqual(preview);
  expect(await report(file)).toMatchObject({ updated: 0, other_translations: { updated: 0 } });
  expect(await report('Handle,Title (ar),Body (HTML) (ar)\nwhey,,<p> </p>')).toMatchObject({
    unchanged: 1,
  });
  await send(ENGLISH.replace('Whey', 'Whey Plus'));
  expect(await inArabic('whey')).toMatchObject({
    name: 'واي',
    description_html: '<p>وصف</p>',
    brand: { name: 'قمر' },
  });
});

test('a workbook names variants by SKU, and an option that it leaves out stays English', async () => {
  await send(
    workbook({
      Arabic: [
        ['SKU', 'Arabic name', 'Option1 Value (ar)'],
        ['\u200ew-2', 'واي', 'كاكاو'],
      ],
    }),
  );
  expect(await stored('whey')).toMatchObject({
    name: 'Whey',
    nameAr: 'واي',
    variants: [{ valueAr: '' }, { valueAr: 'كاكاو / 1 kg' }],
  });
});

test('each row that cannot be used is named, and the others go in', async () => {
  const { skipped, created, updated } = await report(`Kind,Handle,Title,Title (ar),Option Value (ar)
,iron,Iron,حديد,
,whey,,???? ??,
,whey,,,فانيلا
,zinc,,زنك,
,zinc,,خارصين,
brand,nobody,,لا أحد,
page,about,,من نحن,
shop,name,,${'ع'.repeat(81)},`);
  expect([created, updated, (await stored('zinc')).nameAr]).toEqual([0, 1, 'زنك']);
  expect(skipped.map(({ record, reason }) => `${record} ${reason}`)).toEqual(
    [
      /^2 .*No product/,
      /^3 .*lost its letters/,
      /^4 .*variant cannot be found/,
      /^6 .*Record 5/,
      /^7 .*No brand/,
      /^8 .*Kind/,
      /^9 .*longer than 80/,
    ].map((reason) => expect.stringMatching(reason)),
  );
});

test('a product file adds products with their Arabic, and that of their labels', async () => {
  const file = `Handle,Title,Title (ar),Vendor,Vendor (ar),Tags,Tags (ar),Option1 Name,Option1 Value,Option1 Value (ar),Variant Price
iron,Iron,حديد,Hajar,الحجر,"Gifts, Travel","هدايا، للسفر",Size,Small,صغير,30`;
  const preview = await report(file, 'dry_run=1');
  expect(preview).toMatchObject({ created: 1, other_translations: { updated: 3 }, warnings: [] });
  expect(await report(file)).toEqual(preview);
  expect(await inArabic('iron')).toMatchObject({
    name: 'حديد',
    brand: { name: 'الحجر' },
    variants: [{ value: 'صغير' }],
    tag_names: { Gifts: 'هدايا', Travel: 'للسفر' },
  });
});

test.each([
  'SKU,Stock,Title (ar)\n007,,زنك',
  'Type,SKU,Name,Regular price,Name (ar)\nsimple,007,Zinc,20,زنك',
])('the Arabic is read from %j too', async (file) => {
  expect(await report(file)).toMatchObject({ updated: 1, skipped: [] });
  expect((await stored('zinc')).nameAr).toBe('زنك');
});

test("Shopify's translation export is matched by its English", async () => {
  const file = fixture('shopify-translations.csv');
  expect(await report(file)).toMatchObject({
    updated: 2,
    skipped: [{ record: 10, reason: expect.stringContaining('"Iron"') }],
    warnings: [/outdated/, /a theme/, /one market/].map((text) => expect.stringMatching(text)),
  });
  expect(await inArabic('whey')).toMatchObject({
    slug: 'whey',
    name: 'واي بروتين',
    description_html: '<p>يمتزج <b>جيدًا</b>.</p>',
    option_name: 'النكهة / الحجم',
    brand: { name: 'قمر' },
    categories: [{ name: 'الرياضة' }],
    variants: [{ value: 'فانيلا / 1 كغ' }, { value: 'Cocoa / 1 كغ' }],
  });
  expect(await report(file)).toMatchObject({ updated: 0, other_translations: { updated: 0 } });
});

test.each([
  [',ar,', ',de,', 'into Arabic'],
  ['Translated content', 'Other', 'needs the columns'],
])('a translation export with %j as %j is refused', async (text, other, reason) => {
  const { status, body } = await send(
    fixture('shopify-translations.csv').toString().replaceAll(text, other),
  );
  expect([status, body.message]).toEqual([422, expect.stringContaining(reason)]);
});

test('what is missing is listed in pages, and filling in its sheet leaves nothing', async () => {
  expect((await missing()).counts).toEqual({ shop: 1, category: 2, brand: 1, tag: 1, product: 2 });
  expect((await missing('per_page=3&page=2')).data).toMatchObject([
    { kind: 'brand', name: 'Qamar' },
    { kind: 'tag', name: 'New' },
    { kind: 'product', name: 'Whey', missing: ['name', 'option', 'variants', 'description'] },
  ]);
  expect((await missing('kind=tag')).data).toHaveLength(1);

  const [header, ...rows] = parse(await sheet('only_missing=1'), { bom: true });
  const filled = rows.map((cells) =>
    cells.map((cell, at) => (header[at].endsWith('(ar)') && cells[at - 1] ? `=نص ${at}` : cell)),
  );
  expect(await report(workbook({ Arabic: [header, ...filled] }))).toMatchObject({
    skipped: [],
    warnings: [],
    ignored_columns: [],
  });
  expect((await missing()).meta.total).toBe(0);
  expect(parse(await sheet('only_missing=1'), { bom: true })).toEqual([header]);

  const whole = await sheet();
  expect(whole.toString()).toContain("'=نص");
  await startAgain();
  await send(whole);
  expect((await sheet()).toString()).toBe(whole.toString());
});
