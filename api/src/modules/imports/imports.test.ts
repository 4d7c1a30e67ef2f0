import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import sharp from 'sharp';
import { openTestShop } from '../../testing/test-shop';
import { brands, categories, media, productCategories, products, variants } from '../catalogue';

const sample = readFileSync(new URL('fixtures/shopify-classic.csv', import.meta.url));

let shop;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_IMPORT_PRIVATE_IMAGES: '1' });
});
afterAll(() => shop.close());
beforeEach(async () => {
  for (const table of [products, brands, categories]) await shop.db.delete(table);
});

const send = (file, query = 'no_images=1') =>
  shop.operator('POST', `/api/operator/imports?${query}`, Buffer.from(file));
const everything = () =>
  Promise.all(
    [products, variants, brands, categories, productCategories].map((table) =>
      shop.db
        .select()
        .from(table)
        .orderBy(sql`1, 2`),
    ),
  );

async function stored(slug) {
  const [product] = await shop.db.select().from(products).where(eq(products.slug, slug));
  const own = await shop.db
    .select()
    .from(variants)
    .where(eq(variants.productId, product.id))
    .orderBy(variants.position);
  return { ...product, variants: own };
}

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

test('a file above the size limit is refused, in an answer that reaches its sender', async () => {
  const { status, body, headers } = await send(Buffer.alloc(50 * 1024 * 1024 + 1, sample));
  expect([status, body.code]).toEqual([413, 'too_large']);
  expect(headers.connection).not.toBe('close');
  expect(await shop.db.$count(products)).toBe(0);

  // At the limit it is read, and refused only for what it holds.
  expect((await send(Buffer.alloc(50 * 1024 * 1024))).body.message).toContain('NUL bytes');
});

test('a SKU that a spreadsheet has rounded does not replace the real one', async () => {
  const file = (sku, price) => `Handle,Title,Variant SKU,Variant Price\noil,Oil,${sku},${price}`;
  await send(file('6291041500213', 10));
  for (const rounded of ['6.29104E+12', '"6,29E+12"']) {
    expect((await send(file(rounded, 12))).body.warnings).toEqual([
      expect.stringMatching(/^SKUs that a spreadsheet has rounded.*: 1, the first in record 2/),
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
    'afiya',
    'brand-1907',
    'brands-2',
  ]);
});

test('VAT is added to prices that exclude it', async () => {
  await send(
    'Handle,Title,Variant Price,Variant Compare At Price\na,A,10.10,100',
    'prices_exclude_vat=1',
  );
  expect((await stored('a')).variants).toMatchObject([{ shelfPrice: 10500, reducedPrice: 1061 }]);
});

test('a failure part of the way through leaves nothing behind', async () => {
  const rows = Array.from({ length: 600 }, (_, at) => `p${at},P${at},${at === 599 ? 13 : 1}`);
  await shop.database.run(
    'alter table variants add constraint unlucky check (shelf_price <> 1300)',
  );
  await expect(send(`Handle,Title,Variant Price\n${rows.join('\n')}`)).rejects.toThrow('unlucky');
  await shop.database.run('alter table variants drop constraint unlucky');
  expect(await shop.db.$count(products)).toBe(0);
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

// Real shops' exports are not ours to publish, so they are kept outside the repository.
const folder = resolve(process.env.AFIYA_TEST_CATALOGUES ?? '../shared/data/catalogues');
const facts = existsSync(folder)
  ? JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))
  : {};
const real = Object.keys(facts);
if (real.length === 0) {
  process.stderr.write(
    'Skipping the real exports: set AFIYA_TEST_CATALOGUES to a folder of them.\n',
  );
  test.skip('real exports import with their true counts', () => {});
}

for (const name of real.filter((file) => file.startsWith('shopify-classic'))) {
  test(`${name} imports with its true counts, once`, async () => {
    const file = readFileSync(join(folder, name));
    const fact = facts[name];
    const { body } = await send(file);
    expect(body.warnings.join()).not.toContain('Columns');
    expect(body).toMatchObject({
      created: fact.products,
      variants: fact.variants,
      skipped: [],
    });
    const [all, allVariants, allBrands] = await everything();
    const unpriced = new Set(allVariants.filter((v) => v.shelfPrice === 0).map((v) => v.productId));
    expect({
      price_sum_minor_units: allVariants.reduce(
        (sum, v) => sum + (v.reducedPrice ?? v.shelfPrice),
        0,
      ),
      on_sale: allVariants.filter((v) => v.reducedPrice !== null).length,
      untracked_variants: allVariants.filter((v) => v.stock === null).length,
      oversell_allowed: allVariants.filter((v) => v.oversell).length,
      empty_sku: allVariants.filter((v) => !v.sku).length,
      vendors: allBrands.length,
    }).toEqual(
      Object.fromEntries(
        [
          'price_sum_minor_units',
          'on_sale',
          'untracked_variants',
          'oversell_allowed',
          'empty_sku',
          'vendors',
        ].map((key) => [key, fact[key]]),
      ),
    );
    const live = all.filter(({ status }) => status === 'live').length;
    expect(live).toBeLessThanOrEqual(fact.live_products);
    expect(live).toBeGreaterThanOrEqual(fact.live_products - unpriced.size);
    expect(all.map((p) => p.descriptionHtml).join()).not.toMatch(
      /<(script|iframe|style|meta|img)|<[^>]* style=/,
    );
    expect((await send(file)).body).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: fact.products,
    });
  });
}

for (const name of real.filter((file) => !file.startsWith('shopify-classic'))) {
  test(`${name} is refused with the cause`, async () => {
    const { body } = await send(readFileSync(join(folder, name)));
    expect(body).toMatchObject({
      code: 'unsupported_format',
      message: expect.stringMatching(/newer|WooCommerce|translated/),
    });
  });
}
