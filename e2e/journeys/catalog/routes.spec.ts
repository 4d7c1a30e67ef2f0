import { DESKTOP, expect, expectAccessible, PHONE, test, visit } from '../../fixtures/test';
import { title } from './catalog-page';

const ROUTES = [
  ['/', 'Feel well, every day'],
  ['/shop', 'All products'],
  ['/shop/sale', 'Sale'],
  ['/shop/gifts', 'Gifts'],
  ['/shop/singles-day', 'Singles Day'],
  ['/shop/travel', 'Travel'],
  ['/shop/brand', 'Brands'],
  ['/shop/brand/nahaar', 'Nahaar'],
  ['/shop/category', 'Categories'],
  ['/shop/category/vitamins', 'Vitamins'],
  ['/search?q=zinc', 'Results for “zinc”'],
  ['/product/krill-oil', 'Krill Oil'],
  ['/product/chia-seeds/1-2-kg', 'Chia Seeds'],
  ['/about', 'Good health, close to home'],
  ['/seven-wellness', 'Seven habits, one good day'],
  ['/gray-wellness-club', 'Wear the years well'],
  ['/longevity-supplements', 'For the long run'],
  ['/return-policy', 'Return policy'],
  ['/privacy-policy', 'Privacy policy'],
  ['/terms-and-conditions', 'Terms and conditions'],
];

for (const [path, heading] of ROUTES) {
  test(`${path} fits and is accessible on a phone and a desktop`, async ({ page }) => {
    expect((await visit(page, path)).status()).toBe(200);
    await expect(page.getByRole('main')).not.toContainText(/\{\{|undefined|No products found/);
    for (const size of [PHONE, DESKTOP]) {
      await page.setViewportSize(size);
      await expect(title(page)).toHaveText(heading);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        size.width,
      );
      await expectAccessible(page);
    }
  });
}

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
