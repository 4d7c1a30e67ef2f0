import { DESKTOP, expect, expectAccessible, test, visit } from '../../fixtures/test';
import { cardNames, cardPrices, cards, title } from './catalog-page';

test('the home page has the first six categories and brands', async ({ page, shop }) => {
  await visit(page, '/');
  const { categories } = (await shop.api('GET', '/api/category/categories')).body;
  const links = (name) => page.getByRole('region', { name }).getByRole('list').getByRole('link');
  await expect(links('Shop by category')).toContainText(
    categories.slice(0, 6).map(({ name }) => name),
  );
  await expect(links('Shop by category')).toHaveCount(6);
  await expect(links('Our brands')).toHaveCount(6);
});

test('filter, sort, load three pages, open a product and go back', async ({ page }) => {
  await visit(page, '/shop');
  await page.getByRole('link', { name: 'Filter' }).click();
  const panel = page.getByRole('dialog', { name: 'Filter' });
  await panel.getByRole('checkbox', { name: /^Vegan/ }).check();
  await expect(page).toHaveURL('/shop?dietary=vegan');
  await expectAccessible(page);
  await panel.getByLabel('Highest price').fill('150');
  await panel.getByRole('button', { name: /^Show \d+ products/ }).click();
  await expect(page.getByRole('link', { name: 'Remove filter: Up to AED 150.00' })).toBeVisible();

  await page.locator('summary', { hasText: 'Sort by' }).click();
  await page.getByRole('link', { name: 'Price: high to low' }).click();
  await expect(page).toHaveURL('/shop?dietary=vegan&price_max=150&sort=price_desc');
  await expect(page.getByText('by: Price: high to low')).toBeAttached();
  for (const count of [48, 72]) {
    await page.getByRole('link', { name: 'Load more' }).click();
    await expect(cards(page)).toHaveCount(count);
    await expect(
      cardNames(page)
        .nth(count - 24)
        .getByRole('link'),
    ).toBeFocused();
  }
  const names = await cardNames(page).allTextContents();
  const prices = await cardPrices(page);
  expect(prices).toEqual(prices.toSorted((a, b) => b - a));
  expect(prices[0]).toBeLessThanOrEqual(150);

  const link = cardNames(page).nth(60).getByRole('link');
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const position = await page.evaluate(() => scrollY);
  await link.click();
  await expect(title(page)).toHaveText(names[60]);

  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(cardNames(page)).toHaveText(names);
    await expect
      .poll(async () => Math.abs((await page.evaluate(() => scrollY)) - position))
      .toBeLessThan(3);
  }
});

test('on a desktop, the panel leads to a category whose counts are true', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await visit(page, '/about');
  const navigation = page.getByRole('navigation', { name: 'Main' });
  const opener = navigation.getByRole('link', { name: 'Shop', exact: true });
  await opener.press('Enter');
  await expect(navigation.getByRole('link', { name: 'Mother & Child' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(opener).toHaveAttribute('aria-expanded', 'false');

  await opener.click();
  await navigation.getByRole('link', { name: 'Skin Care' }).click();
  await expect(title(page)).toHaveText('Skin Care');
  await expect(opener).toHaveAttribute('aria-expanded', 'false');

  const brand = page.locator('label', { hasText: 'Wardiya' });
  const promised = Number(await brand.locator('small').textContent());
  await brand.getByRole('checkbox').check();
  await expect(cards(page)).toHaveCount(promised);
  await page.getByLabel('Lowest price').fill('9000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'No products found' })).toBeVisible();
  await page.getByRole('link', { name: 'Clear all filters' }).click();
  await expect(page).toHaveURL('/shop/category/skin-care');
  await expect(brand.getByRole('checkbox')).not.toBeChecked();
});

test('on a phone, the menu leads to the brands and their search', async ({ page }) => {
  await visit(page, '/about');
  await page.getByRole('link', { name: 'Menu' }).click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu).toBeVisible();
  await expectAccessible(page);
  await menu.getByRole('link', { name: 'All brands' }).click();
  await expect(menu).toBeHidden();

  await page.getByRole('searchbox').fill('xyz');
  await expect(page.getByText('No brands found matching your search')).toBeVisible();
  await page.getByRole('searchbox').fill('sidr and');
  await page
    .getByRole('main')
    .getByRole('link', { name: /products$/ })
    .click();
  await expect(title(page)).toHaveText('Sidr & Sage');
  // More than the ten of the brand's preview.
  await expect(cards(page)).toHaveCount(13);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('search, filters, sorting, paging and variants work', async ({ page }) => {
    await page.goto('/shop');
    await page.getByRole('link', { name: 'Load more' }).click();
    await expect(page.getByText('Showing 25 to 48 of 150')).toBeVisible();

    await page.getByRole('link', { name: 'Search', exact: true }).click();
    await page.getByRole('searchbox').fill('vitamin');
    await page.keyboard.press('Enter');
    await expect(title(page)).toHaveText('Results for “vitamin”');
    await page.getByRole('link', { name: 'Filter' }).click();
    await page.getByRole('checkbox', { name: /^Nahaar/ }).check();
    await page.getByRole('button', { name: 'Apply' }).click();
    await expect(page.getByRole('link', { name: 'Remove filter: Nahaar' })).toBeVisible();
    await page.locator('summary', { hasText: 'Sort by' }).click();
    await page.getByRole('link', { name: 'Price: low to high' }).click();
    await expect(page).toHaveURL('/search?q=vitamin&brand=nahaar&sort=price_asc');

    await page.getByRole('link', { name: 'Vitamin D3', exact: true }).click();
    await page.getByRole('article').getByRole('group').first().getByRole('link').last().click();
    await expect(page.getByRole('article')).toContainText('AED 85.00');
  });
});
