import { DESKTOP, expect, expectAccessible, PHONE, test, visit } from '../../fixtures/test';
import { title } from './catalog-page';

const ROUTES = {
  'the lists': [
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
  ],
  'the products and articles': [
    ['/product/krill-oil', 'Krill Oil'],
    ['/product/chia-seeds/1-2-kg', 'Chia Seeds'],
    ['/about', 'Good health, close to home'],
    ['/seven-wellness', 'Seven habits, one good day'],
    ['/gray-wellness-club', 'Wear the years well'],
    ['/longevity-supplements', 'For the long run'],
    ['/return-policy', 'Return policy'],
    ['/privacy-policy', 'Privacy policy'],
    ['/terms-and-conditions', 'Terms and conditions'],
  ],
};

// One tab for several pages, since a new one has to compile every script again.
for (const [subject, routes] of Object.entries(ROUTES)) {
  test(`${subject} fit and are accessible on a phone and a desktop`, async ({ page }) => {
    for (const [path, heading] of routes) {
      await test.step(path, async () => {
        await page.setViewportSize(PHONE);
        expect((await visit(page, path)).status()).toBe(200);
        await expect(page.getByRole('main')).not.toContainText(/\{\{|undefined|No products found/);
        for (const size of [PHONE, DESKTOP]) {
          await page.setViewportSize(size);
          await expect(title(page)).toHaveText(heading);
          expect(
            await page.evaluate(() => document.documentElement.scrollWidth),
          ).toBeLessThanOrEqual(size.width);
          await expectAccessible(page);
        }
      });
    }
  });
}
