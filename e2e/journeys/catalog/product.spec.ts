import { DESKTOP, expect, expectAccessible, hydrated, test, visit } from '../../fixtures/test';
import { title } from './catalog-page';

test('the chosen variant is in the address, and an unknown one redirects', async ({ page }) => {
  await visit(page, '/product/whey-isolate/no-such-size');
  await expect(page).toHaveURL('/product/whey-isolate');
  const fetched: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/product/') && fetched.push(request.url()),
  );

  const karak = page.getByRole('link', { name: /^Karak/ });
  await karak.click();
  await expect(page).toHaveURL('/product/whey-isolate/karak-900-g');
  await expect(karak).toBeFocused();
  await expect(page).toHaveTitle(/^Whey Isolate, Karak/);
  expect(fetched).toEqual([]);

  await page.reload();
  await hydrated(page);
  await expect(karak).toHaveAttribute('aria-current', 'true');
  await expect(
    page.getByRole('article').getByText('Out of stock', { exact: true }).first(),
  ).toBeVisible();
});

test('the main picture loads first, and opens the lightbox', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await visit(page, '/product/krill-oil');
  await expect(page.locator('img[loading=eager]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Show picture 3' }).click();
  const third = page.getByRole('link', { name: /^Enlarge picture 3/ });
  await expect(third).toBeInViewport({ ratio: 0.9 });
  await third.click();

  const lightbox = page.getByRole('dialog', { name: 'Product pictures' });
  await expect(lightbox).toContainText('3 / 3');
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(lightbox).toContainText('1 / 3');

  await page.mouse.move(700, 450);
  await page.mouse.down();
  await page.mouse.move(600, 450, { steps: 3 });
  await page.mouse.up();
  await expect(lightbox).toContainText('2 / 3');

  const width = async () => Math.round((await lightbox.getByRole('img').boundingBox())!.width);
  const fitted = await width();
  await page.mouse.wheel(0, -100);
  await expect.poll(width).toBe(Math.round(fitted * 1.12));

  await page.keyboard.press('Escape');
  await expect(third).toBeFocused();
  await third.click();
  await lightbox.click({ position: { x: 20, y: 450 } });
  await expect(lightbox).toBeHidden();
});

test('on a phone, Add to cart stays at hand while the product is read', async ({ page }) => {
  await visit(page, '/product/krill-oil');
  const add = page.getByRole('article').getByRole('button', { name: /^Add to cart/ });
  await expect(add).toBeInViewport({ ratio: 1 });
  await page
    .getByRole('heading', { name: 'Description' })
    .evaluate((heading) => heading.scrollIntoView());
  await expect(add).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('End');
  await expect(add).not.toBeInViewport();
});

test('related and recently viewed products lead on', async ({ page }) => {
  await visit(page, '/product/krill-oil');
  const recent = page.getByRole('region', { name: 'Recently viewed' });
  await expect(recent).toBeHidden();
  await page
    .getByRole('region', { name: 'You may also like' })
    .getByRole('link', { name: 'Algae Omega-3' })
    .click();
  await expect(title(page)).toHaveText('Algae Omega-3');
  await expect(recent.getByRole('heading', { level: 3 })).toHaveText(['Krill Oil']);
});
