import { randomUUID } from 'node:crypto';
import { mailTo } from '../../fixtures/outbox';
import {
  addToCart,
  buyWithCash,
  confirmed,
  fillCheckout,
  goToCheckout,
  placeOrder,
} from '../../fixtures/shopping';
import { expect, expectAccessible, PHONE, test, visit } from '../../fixtures/test';
import { orderOf, stockA, stockB, summary, withCart } from './goods';

test('a guest buys a demo product with cash, and only they can open the confirmation', async ({
  page,
  shop,
  newShopper,
}) => {
  const purchases: unknown[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/api/events/track') && request.postDataJSON().event === 'purchase')
      purchases.push(request);
  });
  const { reference, email } = await buyWithCash(page, '/product/vitamin-d3');
  await expect(summary(page)).toContainText('AED 64.75');
  expect(await orderOf(shop, reference)).toMatchObject({
    status: 'placed',
    total: { amount: 64.75 },
  });
  await expect.poll(() => purchases.length).toBe(1);
  await expectAccessible(page);

  const claim = page.waitForResponse('**/purchase-event');
  await page.reload();
  expect(await (await claim).json()).toEqual({ first: false });
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^Invoice INV-/ }).click();
  expect((await download).suggestedFilename()).toMatch(/^INV-\d{6}\.pdf$/);
  expect(purchases).toHaveLength(1);

  const stranger = await newShopper();
  await visit(stranger, page.url());
  await expect(stranger).toHaveURL(`${shop.url}/shop`);
  const [mail] = await mailTo(shop, email);
  await visit(stranger, /http\S+token=\S+/.exec(mail.text)![0]);
  await stranger.getByRole('button', { name: 'Cancel order' }).click();
  await stranger.getByRole('button', { name: 'Yes, cancel it' }).click();
  await expect(stranger.getByRole('heading', { name: 'This order is cancelled' })).toBeVisible();
});

test('an empty cart is sent to the shop with a notice', async ({ page }) => {
  await visit(page, '/checkout');
  await expect(page).toHaveURL('/shop');
  await expect(page.getByText('Your cart is empty')).toBeVisible();
});

test('signing in at checkout joins the carts, and an address can be saved for next time', async ({
  page,
  shop,
}) => {
  const [A, B] = [await stockA(shop, { stock: 3 }), await stockB(shop)];
  const [email, password] = [`${randomUUID()}@example.com`, 'a long password'];
  const { body } = await shop.api('POST', '/api/authentication/register', {
    first_name: 'Test',
    last_name: 'Shopper',
    email,
    country_code: '+971',
    phone_number: '501234567',
    password,
    confirm_password: password,
  });
  await shop.api(
    'POST',
    '/api/cart/add',
    { product_variant_id: A.id, quantity: 1 },
    body.data.token,
  );
  await withCart(page, shop, [
    [A, 2],
    [B, 1],
  ]);

  await visit(page, '/checkout');
  await fillCheckout(page, email);
  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('main').getByLabel('Email').fill(email);
  await page.keyboard.press('Enter');
  await expect(summary(page)).toContainText(/Qty 2.*Qty 1.*AED 252.00/);
  await expect(page.getByLabel('Area')).toHaveValue('Al Barsha');
  await page.getByLabel('Save this address').check();
  await placeOrder(page);
  await confirmed(page);

  await addToCart(page, B.url);
  await goToCheckout(page);
  await expect(page.getByRole('radio', { name: /Palm Court 4/ })).toBeChecked();
  await expectAccessible(page);
  await placeOrder(page);
  await confirmed(page);
  expect((await shop.api('GET', '/api/orders', undefined, body.data.token)).body.meta.total).toBe(
    2,
  );
});

test('a cash order whose answer is lost is confirmed by a reload, on a screen that it fits', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED.*api\/checkout/);
  await page.setViewportSize(PHONE);
  await withCart(page, shop, [[await stockA(shop), 1]]);
  await visit(page, '/checkout');
  await fillCheckout(page);
  await page.getByLabel('Address', { exact: true }).fill('Street'.repeat(30));
  await page.route('**/api/checkout', (route) => route.fetch().then(() => route.abort()));
  await placeOrder(page);
  await expect(page.getByText('We could not reach the shop')).toBeVisible();
  await page.reload();
  expect(await orderOf(shop, await confirmed(page))).toMatchObject({ status: 'placed' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('on a small phone, a refusal of express is clear of the bar, and the drawer has room', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/422.*api\/checkout/);
  await page.setViewportSize({ width: 360, height: 560 });
  await withCart(page, shop, [[await stockA(shop), 1]]);
  await visit(page, '/checkout');
  await fillCheckout(page);
  const message = 'Express Delivery is available for orders until 06:00 PM';
  const json = { code: 'express_unavailable', message, errors: { delivery_method: [message] } };
  await page.route('**/api/checkout', (route) => route.fulfill({ status: 422, json }));
  await placeOrder(page);
  const refusal = (await page.getByText(message).boundingBox())!;
  const bar = (await page.getByRole('link', { name: /^Total for/ }).boundingBox())!;
  expect(refusal.y).toBeGreaterThan(0);
  expect(refusal.y + refusal.height).toBeLessThan(bar.y);

  await page.setViewportSize({ width: 740, height: 340 });
  await page.getByRole('button', { name: 'Edit cart' }).click();
  const line = page.getByRole('list', { name: 'Items in your cart' }).getByRole('listitem');
  await line.scrollIntoViewIfNeeded();
  await expect(line).toBeInViewport({ ratio: 0.95 });
});
