import { expect, test } from '../../fixtures/test';

test('what does not exist is a 404 that says so', async ({ request }) => {
  for (const [path, message] of [
    ['/shop/brand/nobody', 'Brand not found'],
    ['/shop/category/nothing', 'Category not found'],
    ['/shop/category/categories', 'Category not found'],
    ['/shop/brand/brands', 'Brand not found'],
    ['/shop/no-such-tag', 'Page not found: /shop/no-such-tag'],
    ['/shop/constructor', 'Page not found'],
    ['/product/nothing', 'Product not found'],
    ['/product/products', 'Product not found'],
    ['/product/a%00b', 'Product not found'],
  ]) {
    const response = await request.get(path);
    expect([path, response.status()]).toEqual([path, 404]);
    expect(await response.text()).toContain(message);
  }
  for (const path of ['/product/100%', '/shop/%E0%A4%A']) {
    expect((await request.get(path)).status()).toBe(400);
  }
});

test('bad query values still give a list', async ({ request }) => {
  for (const query of [
    'page=0',
    'page=1e9',
    'page=1e9&from=1',
    'price_min=500&price_max=5',
    'price_min=NaN&sort=cheapest',
    'q=%00&brand=%00&dietary=%ED%A0%80',
    `q=${'vitamin+'.repeat(900)}`,
    `brand=${Array.from({ length: 500 }, (_, at) => at)}`,
  ]) {
    for (const path of ['/shop', '/search']) {
      const response = await request.get(`${path}?${query}`);
      expect([query, response.status()]).toEqual([query, 200]);
    }
  }
  expect((await request.get('/shop?page=1e9')).url()).toMatch(/\/shop\?page=7$/);
});
