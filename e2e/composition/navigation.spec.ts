import { DESKTOP, expect, expectAccessible, test, visit } from '../fixtures/composition-test';

test('an unknown path gets the 404 screen, with its text as text and a way back', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 404/);
  expect((await visit(page, '/no/<b>such page')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'This page could not be found' })).toBeVisible();
  await expect(page.getByText('Page not found: /no/<b>such page')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(DESKTOP);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Go Back' }).click();
  await expect(page).toHaveURL('/');
});

test('a slow navigation shows the brand loader, and then moves the focus to the new page', async ({
  page,
}) => {
  await visit(page, '/about');
  let answer!: () => void;
  const held = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/product/products*', (route) => held.then(() => route.continue()));

  await page.getByRole('contentinfo').getByRole('link', { name: 'All products' }).press('Enter');
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible();
  answer();

  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toHaveCount(0);
  await expect(page.getByRole('main')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the first key press offers to skip to the content', async ({ page }) => {
  await visit(page, '/about');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test("the skip link leads past a list's filters", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await visit(page, '/shop');
  const first = page.getByRole('list', { name: 'Products' }).getByRole('listitem').first();
  async function tabsToFirstProduct() {
    let tabs = 0;
    for (; tabs < 10 && (await first.locator(':focus').count()) === 0; tabs += 1)
      await page.keyboard.press('Tab');
    return tabs;
  }
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await tabsToFirstProduct()).toBeLessThan(5);
  await page.getByRole('link', { name: 'Skip to products' }).press('Enter');
  expect(await tabsToFirstProduct()).toBeLessThan(5);
});
