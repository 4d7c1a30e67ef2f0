import { addedDialog, cartButton, drawer } from '../../fixtures/shopping';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';
import { cookie, stockA, stockB, tenPercentCode, withCart } from './goods';

const WITH_OFFER = 'Discount codes cannot be applied when Buy 1 Get 1 items are in your cart';

async function openDrawer(page) {
  await visit(page, '/about');
  await cartButton(page).click();
  await expect(drawer(page)).toBeVisible();
}

test('the drawer is accessible, keeps a code for a week, and hands the focus back', async ({
  page,
  shop,
}) => {
  const A = await stockA(shop);
  const code = await tenPercentCode(shop, { featured: true, max_uses: 1 });
  await withCart(page, shop, [[A, 2]]);
  await openDrawer(page);
  await expect(drawer(page)).toContainText("You're eligible for FREE Delivery!");
  await expect(drawer(page).getByRole('list', { name: 'Featured codes' })).toContainText(
    `${code} 10% off`,
  );
  await expectAccessible(page);

  await page.getByLabel('Promo code').fill(` ${code.toLowerCase()} `);
  await page.keyboard.press('Enter');
  await expect(drawer(page)).toContainText('Add AED 11.00 more for FREE Delivery');
  await expect(drawer(page)).toContainText(/Includes AED 9.75 VAT\s*AED 204.75/);
  for (const name of ['promo_code', 'cart_uuid']) {
    expect(Math.round(((await cookie(page, name))!.expires - Date.now() / 1000) / 86_400)).toBe(7);
  }

  await page.keyboard.press('Escape');
  await expect(cartButton(page)).toBeFocused();
});

test('two tabs agree, and a card offers the variants', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, '/about');
  await visit(page, '/search?q=whey+isolate');
  await page
    .getByRole('button', { name: /^Add .*Whey.*Isolate.* to cart/i })
    .first()
    .click();
  const picker = page.getByRole('dialog', { name: 'Quick add' });
  await expect(picker.getByRole('radio', { disabled: true })).toHaveCount(1);
  await picker.getByRole('radio', { disabled: false }).last().check();
  await picker.getByRole('button', { name: 'Increase quantity' }).click();
  await expectAccessible(page);
  await picker.getByRole('button', { name: 'Add to cart' }).click();
  await expect(addedDialog(page)).toContainText('2 items in your cart');
  await expectAccessible(page);
  await expect(cartButton(other)).toHaveAccessibleName('Cart, 2 items');
});

test("the server's notice of a sold-out line reaches the browser", async ({ page, shop }) => {
  const [A, B] = [await stockA(shop), await stockB(shop)];
  await withCart(page, shop, [
    [A, 1],
    [B, 1],
  ]);
  await stockA(shop, { stock: 0 });
  await visit(page, '/about');
  await expect(page.getByText('is out of stock, so we took it out of your cart')).toBeVisible();
  await expect(cartButton(page)).toHaveAccessibleName('Cart, 1 item');
});

test("a code's refusal is not hidden under the drawer's totals", async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/422.*coupon\/apply/);
  await withCart(page, shop, [
    [await stockB(shop), 1],
    [await stockA(shop, { buy_one_get_one: true }), 2],
  ]);
  await openDrawer(page);
  // 147.00 for the goods, and 15.75 for delivery.
  await expect(drawer(page)).toContainText('AED 162.75');
  await page.getByLabel('Promo code').fill(await tenPercentCode(shop));
  await page.keyboard.press('Enter');
  await expect(drawer(page).locator('form').getByText(WITH_OFFER)).toBeInViewport({ ratio: 1 });
});
