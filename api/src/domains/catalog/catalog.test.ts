import { jest } from '@jest/globals';
import { eq, sql } from 'drizzle-orm';
import sharp from 'sharp';
import { openTestShop } from '../../testing/test-shop';
import { refreshIndex } from './catalog-changes';
import { brands, categories, media, productCategories, products, variants } from './catalog-tables';
import { saveImage } from './media/media';
import { productActivity } from './popularity/activity-tables';
import { createProductIndex } from './product-index/product-index';
import { keepIndexFresh } from './product-index/refresh-index';
import { saveProducts } from './saving/save-products';

let shop;
let photo;

const get = async (url) => (await shop.request('GET', url)).body;
const names = async (query) =>
  (await get(`/api/product/products?${query}`)).data.map(({ name }) => name);

async function change(write, ids?) {
  await shop.changes.settling(() =>
    shop.db.transaction(async (tx) => {
      await write(tx);
      await refreshIndex(tx, shop.changes, ids);
    }),
  );
}

beforeAll(async () => {
  shop = await openTestShop();
  const canvas = { width: 900, height: 600, channels: 3, background: 'green' } as const;
  photo = await saveImage(shop.files, await sharp({ create: canvas }).png().toBuffer(), 'png');
  const fillers = Array.from({ length: 11 }, (_, at) => 10 + at);

  await change(async (tx) => {
    await tx.insert(brands).values(
      ['Nakhla', 'Wadi', 'Empty'].map((name, at) => ({
        id: at + 1,
        name,
        slug: name.toLowerCase(),
      })),
    );
    await tx.insert(categories).values({ id: 1, name: 'Vitamins', slug: 'vitamins' });
    await tx.insert(products).values([
      {
        id: 1,
        name: 'A & Co',
        slug: 'a',
        brandId: 1,
        tags: ['Gifts', 'Sale'],
        descriptionHtml: '<p>Fine &amp; pure</p>',
      },
      { id: 2, name: 'B', slug: 'عسل-سدر', brandId: 1, dietary: ['Gluten free'] },
      { id: 3, name: 'C', slug: 'c', brandId: 1 },
      { id: 4, name: 'Draft', slug: 'draft', brandId: 1, status: 'draft' },
      ...fillers.map((id) => ({ id, name: `Filler ${id}`, slug: `filler-${id}`, brandId: 2 })),
    ]);
    await tx
      .insert(productCategories)
      .values([1, 2].map((productId) => ({ productId, categoryId: 1 })));
    await tx.insert(variants).values([
      { id: 1, productId: 1, slug: '1-2-kg', value: '1/2 kg', shelfPrice: 10_500, stock: 5 },
      {
        id: 2,
        productId: 1,
        slug: '1-kg',
        value: '1 kg',
        shelfPrice: 21_000,
        reducedPrice: 18_900,
        stock: 0,
      },
      { id: 3, productId: 2, slug: 'one', shelfPrice: 4200 },
      { id: 4, productId: 3, slug: 'one', shelfPrice: 1900, stock: 0 },
      { id: 5, productId: 4, slug: 'one', shelfPrice: 100 },
      ...fillers.map((id) => ({ id, productId: id, slug: 'one', shelfPrice: 50_000 })),
    ]);
    await tx.insert(media).values({ productId: 1, url: photo });
  });
});

afterAll(() => shop.close());

describe('a product', () => {
  test('has net prices and VAT that add up to the shelf price', async () => {
    const [small, large] = (await get('/api/product/a')).data.variants;
    expect(small).toMatchObject({
      price: { amount: 100 },
      vat: { amount: 5 },
      discounted_price: null,
    });
    expect(large).toMatchObject({
      price: { amount: 200 },
      regular_vat: { amount: 10 },
      discounted_price: { amount: 180 },
      vat: { amount: 9 },
    });
    const [awkward] = (await get('/api/product/c')).data.variants;
    expect([awkward.price.amount, awkward.vat.amount]).toEqual([18.1, 0.9]);
  });

  test('opens by an Arabic slug, with uncounted stock as 999 and related products in stock', async () => {
    const { data, related } = await get(`/api/product/${encodeURIComponent('عسل-سدر')}`);
    expect(data.variants[0].stock).toBe(999);
    expect(related.map(({ slug }) => slug)).toEqual(['a']);
  });

  test('comes with only the most alike when asked for fewer', async () => {
    const [{ slug }] = (await get('/api/product/products?brand_id=wadi')).data;
    const { related } = await get(`/api/product/${slug}`);
    expect(related).toHaveLength(8);
    expect((await get(`/api/product/${slug}?related=2`)).related).toEqual(related.slice(0, 2));
  });
});

test.each([
  ['brand_id=1&sort=price_asc', ['C', 'B', 'A & Co']],
  ['brand_id=nakhla&sort=price_desc', ['A & Co', 'B', 'C']],
  ['brand_id=1&sort=newest', ['C', 'B', 'A & Co']],
  ['category_id=1', ['A & Co', 'B']],
  ['price_min=42&price_max=42', ['B']],
  ['price_min=100&price_max=104.99', []],
  ['discounted=true', ['A & Co']],
  ['discounted=1&in_stock=1', []],
  ['brand_id=1&in_stock=true&discounted=false', ['A & Co', 'B']],
  ['tag=gifts', ['A & Co']],
  ['tag=Gluten%20Free', ['B']],
  ['dietary=gluten-free', ['B']],
  ['ids=3,4,1', ['C', 'A & Co']],
  ['q=pure', ['A & Co']],
  ['q=draft', []],
  ['q=vitamins+for+cats', []],
  ['category_id=1&brand_id=&price_min=&price_max=&sort=&page=&discounted=', ['A & Co', 'B']],
  ['brand_id=99999999999999999999', []],
  ['page=100000', []],
])('the list for %s', async (query, expected) => {
  expect(await names(query)).toEqual(expected);
});

test.each([
  ['page=0', 'page'],
  ['page=1e9', 'page'],
  ['per_page=101', 'per_page'],
  ['sort=cheapest', 'sort'],
  ['price_min=9&price_max=1', 'price_min'],
  ['price_max=NaN', 'price_max'],
  ['in_stock=maybe', 'in_stock'],
  [`q=${'a'.repeat(201)}`, 'q'],
  ['q=%00', 'q'],
])('bad query %# is refused, naming its field', async (query, field) => {
  const { status, body } = await shop.request('GET', `/api/product/products?${query}`);
  expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
});

test.each([
  ['/api/product/draft', 'Product not found'],
  ['/api/category/nope', 'Category not found'],
  ['/api/brands/99999999999', 'Brand not found'],
])('%s is a 404', async (url, message) => {
  expect(await shop.request('GET', url)).toMatchObject({ status: 404, body: { message } });
});

test('brands and categories are those with products, and a brand previews ten', async () => {
  expect((await get('/api/brands/brands')).brands.map(({ name }) => name)).toEqual([
    'Wadi',
    'Nakhla',
  ]);
  expect((await get('/api/brands/brands?limit=1')).brands).toHaveLength(1);
  const { brand } = await get('/api/brands/2');
  expect([brand.product_count, brand.products.length]).toEqual([11, 10]);
  const { category } = await get('/api/category/vitamins');
  expect(category).toMatchObject({ product_count: 2, image: { url: photo } });
  expect((await get('/api/category/categories')).categories).toEqual([category]);
});

test('with no provider set up the terms offer cash alone, and express only in its hours', async () => {
  const { providers, promises } = (await get('/api/checkout/terms')).data;
  expect(providers.map(({ provider }) => provider)).toEqual([1]);
  expect(promises).toEqual({
    standard: 'Arrives Tue 2 Mar or Wed 3 Mar',
    express: 'Arrives by 2:00 PM on Mon 1 Mar',
    pickup: 'Ready by 12:00 PM on Mon 1 Mar',
  });
  shop.advance(9 * 60);
  expect((await get('/api/checkout/terms')).data.promises.express).toBeNull();
  shop.advance(-9 * 60);
});

test('the closest search says which words it kept, and suggestions agree with it', async () => {
  const list = await get('/api/product/products?closest=1&q=vitamins+for+cats');
  expect([list.meta.total, list.shortened_q]).toEqual([2, 'vitamins']);
  expect(await get('/api/product/products?closest=1&q=vitamins')).not.toHaveProperty('shortened_q');
  expect((await get('/api/search/suggestions?q=vitamins+for+cats')).total).toBe(2);
});

test('suggestions name products, brands and categories', async () => {
  const found = await get('/api/search/suggestions?q=vitamns');
  expect([found.total, found.categories[0].slug]).toEqual([2, 'vitamins']);
  const byBrand = await get('/api/search/suggestions?q=wad');
  expect([byBrand.total, byBrand.products.length, byBrand.brands[0].slug]).toEqual([11, 6, 'wadi']);
});

test('lists and search follow a change of stock, name or status at once', async () => {
  const edit = (values) =>
    change((tx) => tx.update(products).set(values).where(eq(products.id, 3)), [3]);
  await change((tx) => tx.update(variants).set({ stock: 2 }).where(eq(variants.id, 4)), [3]);
  await edit({ name: 'Moringa' });
  expect(await names('q=moringa&in_stock=1')).toEqual(['Moringa']);
  await edit({ status: 'draft' });
  expect(await names('q=moringa')).toEqual([]);
  await edit({ status: 'live', name: 'C' });
});

test('tracked events order the popular sort, are saved, and lapse after 30 days', async () => {
  const track = (product_id, event) =>
    shop.request('POST', '/api/events/track', { body: { product_id, event } });
  for (let views = 0; views < 3; views += 1) await track(2, 'view');
  await track(3, 'purchase');
  expect((await track(1e15, 'view')).status).toBe(200);
  expect(await names('brand_id=1&sort=popular')).toEqual(['C', 'B', 'A & Co']);

  await shop.domains.catalog.popularity.exchange();
  expect(await shop.db.select().from(productActivity)).toHaveLength(2);
  expect(await names('brand_id=1&sort=popular')).toEqual(['C', 'B', 'A & Co']);

  shop.advance(31 * 24 * 60);
  await shop.domains.catalog.popularity.exchange();
  expect(await names('brand_id=1&sort=popular')).toEqual(await names('brand_id=1'));
});

describe('search engines', () => {
  test('the sitemap has live products, variants and tags, and robots.txt names it', async () => {
    const sitemap = await get('/api/search-engines/sitemap');
    const paths = sitemap.match(/(?<=<loc>http:\/\/shop.example.com)[^<]+/g);
    const arabic = `/product/${encodeURIComponent('عسل-سدر')}`;
    expect(paths).toEqual(
      expect.arrayContaining([
        '/',
        '/product/a/1-2-kg',
        arabic,
        '/shop/gluten-free',
        '/shop/brand/wadi',
      ]),
    );
    expect(sitemap).not.toMatch(/draft|empty/);
    expect((await shop.request('GET', '/api/search-engines/sitemap?part=2')).status).toBe(404);
    expect(await get('/api/search-engines/robots')).toContain(
      'Sitemap: http://shop.example.com/sitemap.xml',
    );
  });

  test("the feed has each pictured variant at the page's price", async () => {
    const items = (await get('/api/search-engines/merchant-feed')).match(/<item>.*<\/item>/g);
    expect(items).toHaveLength(2);
    expect(items[0]).toContain(
      '<g:title>A &amp; Co, 1/2 kg</g:title><g:description>Fine &amp; pure<',
    );
    expect(items[1]).toContain(
      'out_of_stock</g:availability><g:price>210.00 AED</g:price><g:sale_price>189.00 AED<',
    );
  });
});

test('a category renamed in SQL shows after an hour, and not before', async () => {
  const productIndex = createProductIndex();
  const hooks: any = {};
  const core = {
    db: shop.db,
    changes: { on() {} },
    onStart: (hook) => (hooks.start = hook),
    onStop: (hook) => (hooks.stop = hook),
  };
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const intervals = jest.spyOn(globalThis, 'setInterval');
  keepIndexFresh(core as any, productIndex, () => undefined);
  await hooks.start();
  const [check] = intervals.mock.calls.at(-1)!;
  await shop.db.update(categories).set({ name: 'Renamed' });

  async function nameAfter(ms) {
    now.mockReturnValue(Date.now() + ms);
    check();
    // Stopping waits for a read that is under way.
    await hooks.stop();
    return productIndex.categories()[0].name;
  }
  const seen = [await nameAfter(3_599_999), await nameAfter(1)];
  jest.restoreAllMocks();
  expect(seen).toEqual(['Vitamins', 'Renamed']);
});

test('a new brand or category comes after the others, however large it is', async () => {
  // The rows above chose their own ids.
  for (const table of ['brands', 'categories', 'products', 'variants'])
    await shop.db.execute(sql`select setval(pg_get_serial_sequence(${table}, 'id'), 100)`);
  const newcomers = ['X', 'Y', 'Z'].map((name) => ({
    sourceKey: name,
    name,
    categories: ['Imported'],
    variants: [{ value: '', price: 100 }],
  }));
  await change((tx) =>
    saveProducts(tx, [...newcomers, { ...newcomers[0], sourceKey: 'W' }], {
      now: new Date(),
      defaultBrand: 'Imported',
    }),
  );
  const slugs = (list) => list.map(({ slug }) => slug);
  expect(slugs((await get('/api/brands/brands')).brands)).toEqual(['wadi', 'nakhla', 'imported']);
  expect(slugs((await get('/api/category/categories')).categories)).toEqual([
    'vitamins',
    'imported',
  ]);
});

test('past 50,000 URLs the sitemap is an index, whose parts hold every URL once', async () => {
  const tags = Array.from({ length: 50_000 }, (_, at) => `tag-${at}`);
  await change((tx) => tx.update(products).set({ tags }).where(eq(products.id, 3)), [3]);
  const sitemap = (query) => get(`/api/search-engines/sitemap${query}`);
  const urlsOf = (xml) => xml.match(/(?<=<loc>)[^<]+/g);

  const index = await sitemap('');
  expect(index).toContain('<sitemapindex');
  expect(urlsOf(index)).toEqual(
    [1, 2].map((part) => `http://shop.example.com/sitemap.xml?part=${part}`),
  );
  const [first, second] = [urlsOf(await sitemap('?part=1')), urlsOf(await sitemap('?part=2'))];
  expect(first).toHaveLength(50_000);
  expect([...first, ...second].filter((url) => url.includes('/shop/tag-'))).toHaveLength(50_000);
  expect((await shop.request('GET', '/api/search-engines/sitemap?part=3')).status).toBe(404);
});
