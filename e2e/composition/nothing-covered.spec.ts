import type { Locator } from '@playwright/test';
import { expect, PHONE, test, visit } from '../fixtures/composition-test';
import {
  addedDialog,
  addToCart,
  cartButton,
  drawer,
  fillCheckout,
  placeOrder,
} from '../fixtures/shopping';

async function expectApart(one: Locator, other: Locator) {
  const [a, b] = [(await one.boundingBox())!, (await other.boundingBox())!];
  const overlap = (start: 'x' | 'y', size: 'width' | 'height') =>
    a[start] < b[start] + b[size] && b[start] < a[start] + a[size];
  expect(overlap('x', 'width') && overlap('y', 'height')).toBe(false);
}

test('a toast covers nothing in a dialog or the drawer', async ({ page }) => {
  await addToCart(page, '/product/vitamin-d3?promo_code=WELCOME10');
  const toast = page.getByRole('region', { name: 'Notifications' }).getByRole('status').first();
  await toast.hover();
  for (const part of await addedDialog(page).locator('h2, img, a').all())
    await expectApart(toast, part);
  await page.keyboard.press('Escape');
  await cartButton(page).click();
  await toast.hover();
  await expectApart(toast, drawer(page).getByRole('listitem').first());
  await expectApart(toast, drawer(page).getByRole('link', { name: 'Checkout' }));
});

test('a long shop name is whole on a phone, and test mode is not printed', async ({
  page,
  changeSettings,
}) => {
  for (const shop_name of ['Wellbeing Hub', 'WHOLESOMEWARE', 'The Natural Pharmacy']) {
    await changeSettings({ shop_name });
    await page.goto('/about');
    await page.evaluate(() => document.fonts.ready);
    for (const width of [320, 360, PHONE.width]) {
      await page.setViewportSize({ ...PHONE, width });
      const cut = await page
        .getByRole('banner')
        .getByText(shop_name)
        .evaluate((name) =>
          Math.max(name.scrollWidth - name.clientWidth, name.scrollHeight - name.clientHeight),
        );
      // Descenders may reach a little past a line.
      expect(cut, `${shop_name} at ${width} px`).toBeLessThan(3);
    }
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('This shop is in test mode.')).toBeHidden();
});

test("checkout's message is in view, and a toast stays clear of it", async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/409|422/);
  await addToCart(page, '/product/vitamin-d3');
  await visit(page, '/checkout?promo_code=NOSUCHCODE');
  const toast = page.getByRole('region', { name: 'Notifications' }).getByRole('status').first();
  await toast.getByRole('button', { name: 'Dismiss' }).waitFor();
  await page.route(`${shop.url}/api/checkout`, (route) =>
    route.fulfill({
      status: 409,
      json: { code: 'out_of_stock', message: 'Vitamin D3 is out of stock' },
    }),
  );
  await fillCheckout(page);
  await placeOrder(page);
  await toast.hover();
  await expect(page.getByText('Vitamin D3 is out of stock')).toBeInViewport();
  await expectApart(toast, page.getByText('Vitamin D3 is out of stock'));
});
