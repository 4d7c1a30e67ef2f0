import { expect, test, visit } from '../fixtures/composition-test';
import { editedBuild, promote, publish, replacing, rollBack, serving } from '../fixtures/releases';
import { addToCart, confirmed, fillCheckout, goToCheckout, placeOrder } from '../fixtures/shopping';

const PRODUCT = '/product/ashwagandha';

test('a tab whose release has lost its files loads the next page whole', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/^\[account \w+\]/, /status of 404.*\/releases\/account\//);
  await visit(page, '/about');
  await page.waitForLoadState('networkidle');
  await page.route('**/releases/account/**', (route) => route.fulfill({ status: 404 }));
  await page.route('**/faq', (route) =>
    page.unroute('**/releases/account/**').then(() => route.continue()),
  );

  const loadedWhole = page.waitForEvent('domcontentloaded');
  await page.getByRole('contentinfo').getByRole('link', { name: 'FAQ' }).click();
  await loadedWhole;
  await expect(page).toHaveURL('/faq');
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('An error occurred');
});

test('a tab that is open while checkout is released anew still checks out, on its own release', async ({
  shop,
  page,
  scratch,
}) => {
  const before = await serving(shop, 'cart-checkout');
  await addToCart(page, PRODUCT);
  const next = await publish(
    shop,
    editedBuild('cart-checkout', scratch, replacing('Place order', 'Order now')),
  );
  await promote(shop, 'cart-checkout', next);
  try {
    await goToCheckout(page);
    await fillCheckout(page);
    await placeOrder(page);
    await confirmed(page);
  } finally {
    await rollBack(shop, 'cart-checkout');
  }

  for (const path of [
    `/releases/cart-checkout/${before}/web/gone.js`,
    '/releases/gone/1/web/entry.js',
    '/shell/gone.js',
  ]) {
    const answer = await fetch(shop.url + path);
    expect([answer.status, answer.headers.get('content-type')]).toEqual([
      404,
      expect.stringContaining('json'),
    ]);
  }
});
