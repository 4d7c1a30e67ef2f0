import { openTestShop } from '../../../testing/test-shop';

let shop;
const office = (method, path, body?) => shop.operator(method, `/api/operator${path}`, body);
const send = async (file, query = '') =>
  (await office('POST', `/imports${query}`, Buffer.from(file))).body;
const add = (from, to, more = {}) => office('POST', '/redirects', { from, to, ...more });
const follow = async (address) =>
  (await shop.request('GET', `/internal/old-links?${new URLSearchParams({ address })}`)).body
    .location;

beforeAll(async () => {
  shop = await openTestShop();
  await office('PUT', '/settings', { languages: 'en,ar' });
  await send(
    'Handle,Title,Vendor,Type,Tags,Variant Price\nzinc_50,Zinc,Sidr & Sage,Skin Care,Vegan,10',
  );
  await send(
    'ID,Type,Name,Regular price,Categories,Published\n71,simple,Honey & Oats 1.5 kg,9,Food > Honey,1',
  );
});
afterAll(() => shop.close());

const HONEY = '/product/honey-oats-1-5-kg';

test.each([
  ['/products/zinc_50?variant=1&utm_source=x', '/product/zinc-50?utm_source=x'],
  ['/ar/collections/any/products/Zinc_50/', '/ar/product/zinc-50'],
  ['/en-ae/products/zinc_50', '/product/zinc-50'],
  ['/collections', '/shop/category'],
  ['/collections/all', '/shop'],
  ['/collections/all/vegan', '/shop/vegan'],
  ['/ar-ae/collections/skin-care/vegan?page=2', '/ar/shop/category/skin-care'],
  ['/collections/sidr-and-sage', '/shop/brand/sidr-sage'],
  ['/collections/vendors?q=Sidr%20%26%20Sage', '/shop/brand/sidr-sage'],
  ['/collections/types?q=Skin+Care', '/shop/category/skin-care'],
  ['/pages/about-us', '/about'],
  ['/en/policies/refund-policy', '/return-policy'],
  ['/en', '/'],
  ['/en/shop?sort=newest', '/shop?sort=newest'],
  ['/product/honey-and-oats-1-5kg/', HONEY],
  ['/shop/food/honey/honey-oats-1-5-kg/', HONEY],
  ['/?post_type=product&p=71', HONEY],
  ['/index.php/product/honey-oats-1-5-kg/', HONEY],
  ['/product-category/food/honey/page/2/', '/shop/category/honey'],
  ['/ar?product_cat=honey', '/ar/shop/category/honey'],
  ['/product-tag/vegan/', '/shop/vegan'],
  ['/brand/sidr-sage/', '/shop/brand/sidr-sage'],
  ['/shop/page/3/', '/shop'],
  ['/?s=zinc&post_type=product', '/search?q=zinc'],
  ['/refund_returns/', '/return-policy'],
  ['/collections/unknown', undefined],
  ['/products/%00%E0%A4%A', undefined],
  ['/en//example.com', undefined],
])('%s leads to %s', async (address, location) => {
  expect(await follow(address)).toBe(location);
});

test('the merchant’s redirects are followed in one hop, in the shopper’s language', async () => {
  await add('https://old.example.com/Blogs/News/', '/summer');
  await add('/summer', '/collections/skin-care');
  await add('/?page_id=12', 'https://example.org/a');
  expect(await follow('/ar/blogs/news?gclid=1')).toBe('/ar/shop/category/skin-care?gclid=1');
  expect(await follow('/?page_id=12')).toBe('https://example.org/a');
  expect((await add('/summer', '/shop', { replaces: '' })).status).toBe(409);
});

test.each([
  ['/shop', '/about', 'from'],
  ['/ar/product/zinc-50/', '/about', 'from'],
  ['/products/zinc_50', '/about', 'from'],
  ['/admin/anything', '/about', 'from'],
  ['summer', '/about', 'from'],
  ['/a', '//example.com', 'to'],
  ['/a', 'javascript:alert(1)', 'to'],
  ['/a', '/A/?x=1', 'to'],
  ['/a', '/ar/a', 'to'],
  ['/a', 'http://shop.example.com/a', 'to'],
  ['/collections/skin-care', '/blogs/news', 'to'],
])('%s to %s is refused at `%s`', async (from, to, field) => {
  expect(Object.keys((await add(from, to)).body.errors)).toEqual([field]);
});

test('Shopify’s file is previewed, imported once, and says what it leaves out', async () => {
  const file =
    'Redirect from,Redirect to\n/products/old,/products/zinc_50\n/x,/y\n/y,/x\n/about,/shop\n/X,/shop\n/z,';
  expect((await send(file, '?dry_run=1')).redirects).toEqual({
    created: 2,
    updated: 0,
    unchanged: 0,
  });
  expect(await follow('/products/old')).toBeUndefined();

  const { skipped, warnings } = await send(file);
  expect(skipped.map(({ record }) => record)).toEqual([4, 5, 6, 7]);
  expect(warnings).toEqual([expect.stringContaining('end at no page')]);
  expect(await follow('/products/old')).toBe('/product/zinc-50');
  expect((await send(file)).redirects).toEqual({ created: 0, updated: 0, unchanged: 2 });
});

test('a 404 is counted without its query, until it is mended', async () => {
  for (const address of ['/gone?token=secret', '/ar/Gone/', '/wp-login.php', '/u/me@example.com'])
    await follow(address);
  const listed = async () => (await office('GET', '/redirects/misses')).body.data;
  expect((await listed())[0]).toMatchObject({ text: '/gone', count: 2 });
  await add('/gone', '/shop');
  expect(JSON.stringify(await listed())).not.toMatch(/gone|wp-|@|secret/);
});
