import { once } from 'node:events';
import { createServer, request } from 'node:http';
import sharp from 'sharp';
import { MAX_IMPORT_BYTES } from '@afiya/contracts/backoffice/imports';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';
import { brands, categories, media, products } from '../../catalog/catalog-tables';
import { importDriver } from './testing/import-driver';
import { fixture } from './testing/read-sample';

const sample = fixture('shopify-classic.csv');

let shop, send, everything, stored, clear;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_IMPORT_PRIVATE_IMAGES: '1' });
  ({ send, everything, stored, clear } = importDriver(shop));
});
afterAll(() => shop.close());
beforeEach(() => clear());

test('a file comes in with its prices, stock and drafts, and names what it left out', async () => {
  const { body } = await send(sample);
  expect(body).toMatchObject({ created: 6, updated: 0, unchanged: 0, variants: 8 });
  expect(body.skipped).toEqual([
    { record: 10, reason: expect.stringContaining('gift card') },
    { record: 11, reason: expect.stringContaining('"call us" is not a clear amount') },
  ]);
  expect(body.warnings).toEqual([
    expect.stringContaining('not taxable: 1'),
    expect.stringContaining('"Free Sample": It is a draft'),
  ]);

  expect(await stored('pearl-collagen')).toMatchObject({
    name: 'Pearl Collagen',
    status: 'live',
    optionName: '',
    tags: ['collagen', 'Gifts'],
    dietary: ['Gluten free', 'Halal'],
    descriptionHtml:
      '<p>Ten grams a scoop.</p>\n<table><tr><td dir="rtl">كولاجين</td></tr></table>',
    variants: [{ value: '', sku: '00123', shelfPrice: 22000, reducedPrice: null, stock: 5 }],
  });
  expect(await stored('dates-nuts')).toMatchObject({
    name: 'Dates & Nuts',
    optionName: 'Weight / Box',
    variants: [
      {
        value: '1/2 kg / Card',
        slug: '1-2-kg-card',
        shelfPrice: 4999,
        reducedPrice: 3950,
        stock: 0,
      },
      { value: '1 kg / Card', shelfPrice: 7500, reducedPrice: null, oversell: true },
      { value: '1 kg / Wood', shelfPrice: 105000, stock: 2 },
    ],
  });
  expect(await stored('عسل-سدر')).toMatchObject({ status: 'live', variants: [{ stock: null }] });
  for (const slug of ['hidden', 'archived', 'free-sample'])
    expect((await stored(slug)).status).toBe('draft');
  expect((await shop.db.select().from(categories)).map(({ name }) => name).sort()).toEqual([
    'Pantry',
    'Vitamins & Supplements',
  ]);
  expect(JSON.stringify(await everything())).not.toContain('7777');
});

test('a file above the size limit is refused before any of it is sent', async () => {
  const upload = request(`${shop.origin}/api/operator/imports`, {
    method: 'POST',
    headers: { authorization: `Bearer ${OPERATOR_TOKEN}`, 'content-length': MAX_IMPORT_BYTES + 1 },
  });
  upload.flushHeaders();
  const [answer] = await once(upload, 'response');
  const text = (await answer.toArray()).join('');
  upload.destroy();
  expect(answer.statusCode).toBe(413);
  expect(answer.headers.connection).not.toBe('close');
  expect(JSON.parse(text)).toMatchObject({
    code: 'too_large',
    message: expect.stringContaining('larger than 200 MB'),
  });
});

test('a SKU that a spreadsheet has rounded does not replace the real one', async () => {
  const file = (sku, price) => `Handle,Title,Variant SKU,Variant Price\noil,Oil,${sku},${price}`;
  await send(file('6291041500213', 10));
  for (const rounded of ['6.29104E+12', '"6,29E+12"']) {
    expect((await send(file(rounded, 12))).body.warnings).toEqual([
      expect.stringMatching(/^SKUs that a spreadsheet has rounded.*: 1 \(record 2\)/),
    ]);
    expect((await stored('oil')).variants).toMatchObject([
      { sku: '6291041500213', shelfPrice: 1200 },
    ]);
  }
});

test('a dry run and a second run change nothing', async () => {
  const empty = await everything();
  const rehearsal = await send(sample, 'no_images=1&dry_run=1');
  expect(await everything()).toEqual(empty);
  expect((await send(sample)).body).toEqual(rehearsal.body);

  const before = await everything();
  shop.advance(5);
  expect((await send(sample)).body).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 6,
    variants: 8,
  });
  expect(await everything()).toEqual(before);
});

test.each([
  'Handle,Title\npearl-collagen,Pearl Collagen\ndates-nuts,Dates & Nuts',
  'Handle,Variant SKU,Variant Price\ndates-nuts,DN-1,39.50',
  'Handle,Title,Type,Tags,Image Src\npearl-collagen,,,,https://example.com/a.png',
  'Handle,Title,Type\npearl-collagen,Pearl Collagen,',
  'Handle,Product Category\ndates-nuts,Food > Fruit',
  'Handle,Variant Inventory Qty\nعسل-سدر,0',
])('a missing column erases nothing: %j', async (file) => {
  await send(sample);
  const [storedProducts, storedVariants, , , links] = await everything();
  expect((await send(file)).body).toMatchObject({ created: 0, updated: 0, skipped: [] });
  const after = await everything();
  expect([after[0], after[1], after[4]]).toEqual([storedProducts, storedVariants, links]);
});

test('an update keeps ids and links, and keeps the variants that it does not name', async () => {
  await send(sample);
  const before = await stored('dates-nuts');
  const { body } = await send(
    'Handle,Title,Option1 Value,Option2 Value,Variant Price\ndates-nuts,Stuffed Dates,1 kg,Card,80\ndates-nuts,,2 kg,Card,150',
  );
  expect(body).toMatchObject({
    updated: 1,
    variants: 4,
    warnings: [expect.stringContaining('were kept: 1/2 kg / Card, 1 kg / Wood')],
  });
  const [first, second, third] = before.variants;
  expect(await stored('dates-nuts')).toMatchObject({
    id: before.id,
    name: 'Stuffed Dates',
    variants: [first, { ...second, shelfPrice: 8000 }, third, { value: '2 kg / Card' }],
  });
});

test('a price that could belong to any of several variants is not guessed at', async () => {
  await send(sample);
  const { body } = await send('Handle,Variant Price\ndates-nuts,10');
  expect(body.skipped).toEqual([
    { record: 2, reason: expect.stringContaining('cannot be told apart') },
  ]);
});

test('names that clash, or that the API has taken, get slugs of their own', async () => {
  await send(
    'Handle,Title,Vendor,Variant Price\ncrème-bio,Crème Bio,1907,1\ncreme_bio,Crème Bio,Brands,1\nproducts,P,,1\n!!!,???,,1',
  );
  expect((await shop.db.select().from(products)).map(({ slug }) => slug).sort()).toEqual([
    'creme-bio',
    'creme-bio-2',
    'product',
    'products-2',
  ]);
  expect((await shop.db.select().from(brands)).map(({ slug }) => slug).sort()).toEqual([
    'brand-1907',
    'brands-2',
    'my-shop',
  ]);
});

test('VAT is added to prices that exclude it', async () => {
  await send(
    'Handle,Title,Variant Price,Variant Compare At Price\na,A,10.10,100',
    'prices_exclude_vat=1',
  );
  expect((await stored('a')).variants).toMatchObject([{ shelfPrice: 10500, reducedPrice: 1061 }]);
});

test('pictures are copied afterwards, and one that fails is named and tried by the next import', async () => {
  const png = await sharp({ create: { width: 4, height: 4, channels: 3, background: 'green' } })
    .png()
    .toBuffer();
  const served = {
    '/a': png,
    '/page': '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>',
  };
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(served[url] ? 200 : 404).end(served[url]);
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const file = `Handle,Title,Variant Price,Image Src\na,A,1,${origin}/a\na,,,${origin}/late\na,,,${origin}/page\na,,,photo.jpg`;
  try {
    await send(file);
    await send(file, 'dry_run=1');
    await shop.jobs.drain();
    expect(asked).toEqual([]);

    expect((await send(file, '')).body).toMatchObject({
      images_queued: 3,
      warnings: [expect.stringContaining('"photo.jpg" is not a web address')],
    });
    expect(await shop.jobs.drain()).toEqual([]);
    const [picture] = await shop.db.select().from(media);
    expect((await shop.request('GET', picture.url)).bytes).toEqual(png);
    expect((await shop.operator('GET', '/api/operator/imports/images')).body).toMatchObject({
      copied: 1,
      failures: [
        { reason: 'Its host answered 404' },
        { reason: expect.stringContaining('not a JPEG') },
      ],
    });

    served['/late'] = png;
    expect((await send(file, '')).body.images_queued).toBe(2);
    await shop.jobs.drain();
    expect(await shop.db.$count(media)).toBe(2);
  } finally {
    server.close();
  }
});

test('an old Shopify link leads to the product for good', async () => {
  await send(`${sample}Crème_Bio,Crème,,,,,,true,,,,,,,,,10`);
  const follow = async (path) => {
    const { status, headers } = await shop.request('GET', `/api/old-links/products/${path}`);
    return [status, decodeURI(headers.location)];
  };
  expect(await follow('crème_bio?variant=1&utm_source=x')).toEqual([
    301,
    '/product/creme-bio?utm_source=x',
  ]);
  expect(await follow('عسل-سدر')).toEqual([301, '/product/عسل-سدر']);
  expect(await follow('hidden')).toEqual([302, '/product/hidden']);
});

test('a sheet of SKUs changes stock and prices alone, and guesses at nothing', async () => {
  await send(sample);
  await send('Handle,Title,Variant SKU,Variant Price\na,A,A-1,5\nb,B,B-1,5');
  const dates = await stored('dates-nuts');
  const { body } = await send(
    'Item code;Qty;Price;Cost\nDN-1;12;;1\n00123;;AED 1,050.00\nA-1;3\nDN-2;1\nNEW;1\nB-1;1\nB-1;2',
  );
  expect(body).toMatchObject({ created: 0, updated: 3, warnings: [], ignored_columns: ['Cost'] });
  expect(body.skipped.map(({ reason }) => reason)).toEqual(
    ['2 variants share', 'No product has', 'more than once', 'more than once'].map((text) =>
      expect.stringContaining(text),
    ),
  );
  const [first, ...others] = dates.variants;
  expect(await stored('dates-nuts')).toEqual({
    ...dates,
    variants: [{ ...first, stock: 12 }, ...others],
  });
  expect((await stored('pearl-collagen')).variants).toMatchObject([
    { shelfPrice: 105000, stock: 5 },
  ]);
  expect((await stored('a')).variants).toMatchObject([{ shelfPrice: 500, stock: 3 }]);
});

describe('a file that comes back from a spreadsheet', () => {
  const header =
    'Handle,Title,Vendor,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price';
  const oil = `${header}\noil,Oil زيت,نور,Size,S,Scent,ورد,O-1,shopify,5,10\noil,,,,S,,Oud,O-2,shopify,5,20`;
  beforeEach(() => send(oil));

  test('keeps the Arabic that Excel saved as question marks, and takes the new price', async () => {
    const { brandId } = await stored('oil');
    const saved = `${oil.replace(',10', ',12')}\nعسل,Honey,,,,,,,,,9`.replace(/[ء-ي]/g, '?');
    const { body } = await send(saved);
    expect(body).toMatchObject({ created: 0, updated: 1, skipped: [{ record: 4 }] });
    expect(body.warnings[0]).toContain('stay as the shop has them');
    expect(await stored('oil')).toMatchObject({
      name: 'Oil زيت',
      brandId,
      variants: [{ value: 'S / ورد', shelfPrice: 1200 }, { value: 'S / Oud' }],
    });
  });

  test('without its second option, neither renames a variant nor adds one', async () => {
    await send('Handle,Option1 Name,Option1 Value,Variant SKU,Variant Price\noil,Size,S,O-2,22');
    const { body } = await send('Handle,Option1 Value,Variant Price\noil,S,1');
    expect(body.skipped[0].reason).toContain('cannot be told apart');
    expect(await stored('oil')).toMatchObject({
      optionName: 'Size / Scent',
      variants: [{ shelfPrice: 1000 }, { value: 'S / Oud', shelfPrice: 2200 }],
    });
  });

  test('warns before it puts sold units back on sale, or adds VAT twice', async () => {
    await send('SKU,Stock\nO-1,2');
    expect((await send(oil, 'dry_run=1')).body.warnings).toEqual([
      expect.stringContaining('stock the file raises: 1 (record 2)'),
    ]);
    const own = 'Handle,Afiya Categories,Variant SKU,Variant Price\noil,,O-1,10';
    const { body } = await send(own, 'dry_run=1&prices_exclude_vat=1');
    expect(body.warnings[0]).toContain('had VAT already');
  });

  test('takes a new count from Shopify\'s "On hand (new)", but not "+3" for a total', async () => {
    const { body } = await send(
      'SKU,Available (not editable),On hand (current),On hand (new)\nO-1,5,7,40\nO-2,+3,,',
    );
    expect(body.skipped).toEqual([{ record: 3, reason: expect.stringContaining('new total') }]);
    expect((await stored('oil')).variants).toMatchObject([{ stock: 38 }, { stock: 5 }]);
  });
});
