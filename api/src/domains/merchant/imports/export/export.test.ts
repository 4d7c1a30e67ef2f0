import { parse } from 'csv-parse/sync';
import { openTestShop } from '../../../../testing/test-shop';
import { saveProducts } from '../../../catalog/saving/save-products';
import { importDriver } from '../testing/import-driver';
import { fixture } from '../testing/read-sample';

const AWKWARD = {
  sourceKey: 'office:1',
  name: '=HYPERLINK("http://example.com","x")',
  brand: '@Home &amp; <b>Away</b>',
  categories: ['+Plus', 'Nuts, Seeds'],
  optionName: 'Size',
  summary: 'N/A',
  descriptionHtml: 'No paragraph',
  directions: '- Shake\n- Pour;=1+1',
  tags: ['-1', 'a, b'],
  zeroRated: true,
  variants: [
    { value: '1 / 2', sku: '0012', price: 105000, formerPrice: 200000, stock: -3, oversell: true },
    { value: "'Tis", sku: "'=A1", price: 1, counted: false, buyOneGetOne: true },
  ],
};

let shop, send, everything, clear, exported;
const download = async () => (await shop.operator('GET', '/api/operator/export')).bytes;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_DEMO: '1' });
  ({ send, everything, clear } = importDriver(shop));
  await send(fixture('shopify-classic.csv'));
  await send(fixture('woocommerce.csv'));
  await shop.db.transaction((tx) =>
    saveProducts(tx, [AWKWARD], { now: new Date(), defaultBrand: '' }),
  );
  exported = await download();
});
afterAll(() => shop.close());

test('no cell is one that a spreadsheet would run', () => {
  const cells = parse(exported, { bom: true }).flat();
  expect(cells).toEqual(expect.arrayContaining([`'${AWKWARD.name}`, "'0012", "'+Plus"]));
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual(['-3']);
});

test('importing it into the same shop changes nothing, and copies no picture', async () => {
  const before = await everything();
  expect((await send(exported, '')).body).toMatchObject({
    format: "Afiya's export",
    unchanged: before[0].length,
    skipped: [],
    ignored_columns: [],
    images_queued: 0,
  });
  expect(await everything()).toEqual(before);
});

test('an empty shop that imports it holds the same, and exports the same file', async () => {
  const essence = async () => {
    const [products, variants] = await everything();
    return [
      products.map(({ id, brandId, sourceKey, demo, createdAt, updatedAt, ...rest }) => rest),
      variants.map(({ id, productId, sourceId, ...rest }) => rest),
    ];
  };
  const before = await essence();
  await clear();
  await send(exported, '');
  expect(await essence()).toEqual(before);
  expect(String(await download())).toBe(String(exported));
});
