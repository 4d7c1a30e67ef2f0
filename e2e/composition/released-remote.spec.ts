import { join } from 'node:path';
import { expect, test, visit } from '../fixtures/composition-test';
import { promote, publish, rollBack } from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';

// Built by version 0.1.0 from the sources beside it, with its server file then minified. It stands
// for the remotes that teams have live: when this test fails, mend the shell and never the build.
const BUILD = join(ROOT, 'e2e/fixtures/released-remote/build');

test.afterEach(({ shop }) => rollBack(shop, 'veteran'));

test('a remote built by the first release still runs: page, loader, fill, bus and store', async ({
  shop,
  page,
}) => {
  await promote(shop, 'veteran', await publish(shop, BUILD));
  expect((await shop.api('GET', '/veteran/hello')).body).toContain('Afiya says hello');
  expect((await shop.api('GET', '/veteran/nothing')).status).toBe(404);

  const { data } = (await shop.api('GET', '/api/product/products?in_stock=true')).body;
  await visit(page, `${shop.url}/product/${data[0].slug}`);
  await page
    .getByRole('button', { name: /^Add to cart/i })
    .first()
    .click();
  const link = page.locator('footer a', { hasText: 'Veteran heard 1' });
  await expect(link).toHaveCount(1);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');

  await link.click();
  await expect(page.getByRole('heading', { name: 'Afiya says again' })).toHaveCSS(
    'color',
    'rgb(1, 2, 3)',
  );
  await page.getByRole('button', { name: 'Report' }).click();
  await expect(page.getByText('A guest added 1 at Afiya').first()).toBeVisible();

  await visit(page, `${shop.url}/veteran/hydrated`);
  await expect(page).toHaveTitle(/Veteran/);

  // It has no Arabic, so it stays in English inside an Arabic page, whose language its links keep.
  await visit(page, `${shop.url}/ar/veteran/hello`);
  const heading = page.locator('[lang=en]').getByRole('heading', { name: 'Afiya says hello' });
  await expect(heading).toHaveCSS('direction', 'ltr');
  await expect(page.getByRole('banner')).toHaveCSS('direction', 'rtl');
  await expect(page.locator('footer [lang=en] a')).toHaveAttribute('href', '/ar/veteran/again');
});
