import { expect, expectAccessible, test, visit } from '../../fixtures/test';
import { cards, title } from './catalog-page';

test('the panel suggests while typing, and works by keyboard', async ({ page }) => {
  await visit(page, '/about');
  const opener = page.getByRole('link', { name: 'Search', exact: true });
  const group = (name) => page.getByRole('listbox').getByRole('group', { name });
  await opener.press('Enter');
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.keyboard.type('sidr');
  await expect(group('Brands')).toContainText('Sidr & Sage');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await opener.press('Enter');
  await page.getByRole('combobox').fill('ashwaganda');
  await expect(page.getByRole('option').first()).toContainText('Ashwagandha');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option', { selected: true })).toContainText('Ashwagandha');
  await page.keyboard.press('Enter');
  await expect(title(page)).toContainText('Ashwagandha');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a search that finds nothing offers a way on, and keeps its text as text', async ({
  page,
}) => {
  await visit(page, `/search?q=${encodeURIComponent('<img src=x> qqq')}`);
  await expect(title(page)).toHaveText('Results for “<img src=x> qqq”');
  await expect(page.getByRole('heading', { name: 'No results found' })).toBeVisible();
  await expect(page.getByRole('region', { name: /Best sellers|From our shelves/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'Vitamins', exact: true }).click();
  await expect(cards(page).first()).toBeVisible();

  await visit(page, '/search?q=magnesium+9000mg');
  await expect(page.getByText('Showing “magnesium” instead.')).toBeVisible();
  await expect(cards(page).first()).toContainText('Magnesium');
});
