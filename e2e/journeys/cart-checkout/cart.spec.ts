import {
  addedDialog,
  addToCart,
  cartButton,
  confirmed,
  drawer,
  fillCheckout,
  goToCheckout,
  placeOrder,
} from '../../fixtures/shopping';
import { expect, expectAccessible, hydrated, test, visit } from '../../fixtures/test';
import { cookie, orderOf, stockA, stockB, summary, tenPercentCode, withCart } from './goods';

const WITH_OFFER = 'Discount codes cannot be applied when Buy 1 Get 1 items are in your cart';

async function openDrawer(page, url = '/about') {
  await visit(page, url);
  await cartButton(page).click();
  await expect(drawer(page)).toBeVisible();
}

test('the drawer takes a code, shows the way to free delivery, and empties', async ({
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

  await page.getByRole('button', { name: 'Remove the code' }).click();
  await expect(drawer(page)).toContainText("You're eligible for FREE Delivery!");
  await expect.poll(() => cookie(page, 'promo_code')).toBeUndefined();
  await page.getByRole('button', { name: `Remove ${A.name}` }).click();
  await expect(drawer(page)).toContainText('Your cart is empty');
  await page.keyboard.press('Escape');
  await expect(cartButton(page)).toBeFocused();
});

test('a code from a link waits through a reload for the first add', async ({ page, shop }) => {
  const A = await stockA(shop);
  await visit(page, `/shop?sort=price_asc&promo_code=${await tenPercentCode(shop)}`);
  await expect(page).toHaveURL('/shop?sort=price_asc');
  await page.reload();
  await addToCart(page, A.url);
  await goToCheckout(page);
  await fillCheckout(page);
  await placeOrder(page);
  expect((await orderOf(shop, await confirmed(page))).total.amount).toBe(110.25);
  await expect.poll(() => cookie(page, 'cart_uuid')).toBeUndefined();
  expect(await cookie(page, 'promo_code')).toBeUndefined();
});

test('Buy 1 Get 1 says when a unit would be free, and takes the code off', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/422.*coupon\/apply/);
  const [A, B] = [await stockA(shop, { buy_one_get_one: true }), await stockB(shop)];
  const code = await tenPercentCode(shop);
  await withCart(page, shop, [[B, 1]]);
  await openDrawer(page, `/about?promo_code=${code}`);
  await expect(drawer(page)).toContainText(`${code} saves you AED 4.20`);

  await addToCart(page, A.url);
  await expect(page.getByText(WITH_OFFER)).toBeVisible();
  await expect(addedDialog(page)).toContainText('Add one more, and it is free');
  await addedDialog(page).getByRole('button', { name: 'Increase quantity' }).click();
  await expect(addedDialog(page)).toContainText(/3 items in your cart\s*AED 147.00/);
  expect(await cookie(page, 'promo_code')).toBeUndefined();

  await page.getByRole('button', { name: 'View cart' }).click();
  await page.getByLabel('Promo code').fill(code);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Promo code')).toHaveAccessibleDescription(WITH_OFFER);
  await expect(drawer(page).locator('form').getByText(WITH_OFFER)).toBeInViewport({ ratio: 1 });
});

test('+, +, +, − with answers held back, then straight to checkout, makes 3', async ({
  page,
  shop,
}) => {
  const uuid = await withCart(page, shop, [[await stockB(shop), 1]]);
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/cart/quantity', async (route) => {
    const response = await route.fetch();
    await held;
    await route.fulfill({ response });
  });
  await openDrawer(page);
  for (const name of ['Increase', 'Increase', 'Increase', 'Decrease']) {
    await page.getByRole('button', { name: `${name} quantity` }).click();
  }
  await expect(drawer(page).getByRole('textbox', { name: /^Quantity of/ })).toHaveValue('3');
  await drawer(page).getByRole('link', { name: 'Checkout' }).click();
  release();
  await expect(summary(page)).toContainText(/Qty 3.*AED 141.75/);
  expect((await shop.api('GET', `/api/cart/${uuid}`)).body.cart_items[0].quantity).toBe(3);
});

test('an add whose answer is lost is sent again, and adds once', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED.*cart\/add/);
  await page.route('**/api/cart/add', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await addToCart(page, (await stockB(shop)).url);
  await expect(addedDialog(page)).toContainText('1 item in your cart');
});

test('a press before the scripts arrive is not lost', async ({ page, shop }) => {
  const A = await stockA(shop);
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto(A.url, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Add to cart', exact: true }).click();
  await expect(page.getByText('One moment…').filter({ visible: true })).toHaveCount(1);
  release();
  await hydrated(page);
  await expect(addedDialog(page)).toContainText('1 item in your cart');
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

test('a sold-out line is removed with a notice, and a malformed cookie starts a new cart', async ({
  page,
  shop,
  context,
}) => {
  const [A, B] = [await stockA(shop), await stockB(shop)];
  await withCart(page, shop, [
    [A, 1],
    [B, 1],
  ]);
  await stockA(shop, { stock: 0 });
  await visit(page, '/about');
  await expect(page.getByText('is out of stock, so we took it out of your cart')).toBeVisible();
  await expect(cartButton(page)).toHaveAccessibleName('Cart, 1 item');

  await context.addCookies([{ name: 'cart_uuid', value: '%E0../x', url: shop.url }]);
  await addToCart(page, B.url);
  await expect(addedDialog(page)).toContainText('1 item in your cart');
});
