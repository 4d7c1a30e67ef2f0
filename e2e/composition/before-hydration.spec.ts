import type { Page } from '@playwright/test';
import { field, newCustomer } from '../fixtures/customers';
import { addedDialog, addToCart } from '../fixtures/shopping';
import { expect, expectAccessible, hydrated, test } from '../fixtures/test';

const PRODUCT = '/product/vitamin-d3';

/** Opens a page with its scripts held back, does something there, and then lets them arrive. */
async function beforeScripts(page: Page, path: string, act: () => Promise<void>) {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()).catch(() => {}));
  await page.goto(path, { waitUntil: 'commit' });
  await act();
  release();
  await hydrated(page);
}

test('Add to cart works before scripts, once, and the page that follows comes alive', async ({
  page,
}) => {
  await beforeScripts(page, PRODUCT, async () => {
    await page.getByRole('button', { name: 'Add to cart', exact: true }).dblclick();
    await expect(page.getByText('is in your cart')).toBeVisible();
  });
  await expect(page).toHaveURL(/\/cart$/);
  await expect(page.getByRole('textbox', { name: /^Quantity/ })).toHaveValue('1');
  await expectAccessible(page);
});

test('a quantity that was typed is the one that is added', async ({ page }) => {
  await beforeScripts(page, PRODUCT, () =>
    page.getByRole('textbox', { name: 'Quantity' }).fill('3'),
  );
  await page.getByRole('button', { name: 'Add to cart', exact: true }).click();
  await expect(addedDialog(page)).toContainText('3 items in your cart');
});

test("what was typed at checkout is kept, and the form's errors are accessible", async ({
  page,
}) => {
  await addToCart(page, PRODUCT);
  await beforeScripts(page, '/checkout', () => page.getByLabel('First name').fill('Early'));
  await page.getByLabel('Phone number').fill('051 123 4567');
  await page.getByRole('button', { name: /^Place order/ }).click();
  await expect(page.getByLabel('Last name')).toBeFocused();
  await expect(page.getByLabel('First name')).toHaveValue('Early');
  await expectAccessible(page);
});

test('what was typed in the profile and the contact form is kept', async ({ page, shop }) => {
  await newCustomer(shop, page);
  for (const [path, typed, [select, choice]] of [
    [
      '/account/profile',
      { 'First name': 'Early', 'Phone number': '55 765 4321' },
      ['Preferred language', 'ar'],
    ],
    ['/contact', { Name: 'Early', Message: 'Typed early' }, ['Subject', 'Delivery']],
  ] as const) {
    await beforeScripts(page, path, async () => {
      for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
      await field(page, select).selectOption(choice);
    });
    await expect(page.locator('main [type=submit]').last()).toBeEnabled();
    for (const [label, text] of [...Object.entries(typed), [select, choice]])
      await expect(field(page, label)).toHaveValue(text);
  }
});
