import type { Page } from '@playwright/test';
import { expect, test, visit } from '../fixtures/composition-test';
import { addToCart, cartButton, drawer, goToCheckout } from '../fixtures/shopping';

const PRODUCT = '/product/vitamin-d3';
const back = (page: Page) => page.evaluate(() => history.back());

async function expectBackToClose(page: Page) {
  await expect(page.getByRole('dialog')).toBeVisible();
  const url = page.url();
  await back(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(page.url()).toBe(url);
}

test('Back closes whatever is open, and then leaves as it would have', async ({ page }) => {
  await visit(page, '/about');
  await addToCart(page, PRODUCT);
  await page.getByRole('button', { name: /^View cart/ }).click();
  await expect(drawer(page)).toBeVisible();
  await expectBackToClose(page);
  await page.getByRole('link', { name: 'Menu' }).click();
  await expectBackToClose(page);
  for (const name of [/^Enlarge picture 1/, /^Search$/]) {
    await page.getByRole('link', { name }).click();
    await expectBackToClose(page);
  }

  await cartButton(page).click();
  await goToCheckout(page);
  await back(page);
  await expect(page).toHaveURL(PRODUCT);

  // One that was closed by hand costs no press.
  await cartButton(page).click();
  await drawer(page).getByRole('button', { name: 'Close' }).click();
  await back(page);
  await expect(page).toHaveURL('/about');
});

test('Back closes the filters without undoing one', async ({ page }) => {
  await visit(page, '/shop');
  await page.getByRole('link', { name: /^Filter/ }).click();
  await page.getByRole('dialog').getByRole('checkbox').first().click();
  await expect(page).toHaveURL(/\?/);
  await expectBackToClose(page);
  await back(page);
  await expect(page).toHaveURL('/shop');
});
