import type { Page } from '@playwright/test';
import { button, field } from '../../fixtures/customers';
import { cartButton, confirmed, fillCheckout, placeOrder } from '../../fixtures/shopping';
import { expect, test } from '../../fixtures/test';

test.use({ javaScriptEnabled: false });

const quantity = (page: Page) => page.getByRole('textbox', { name: /^Quantity/ });

async function addFromItsPage(page: Page, count: string) {
  await page.goto('/product/vitamin-d3');
  await quantity(page).fill(count);
  await button(page, 'Add to cart').click();
}

test('with scripts off, a shopper fills a cart, uses a code and pays cash', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 422/);
  await page.goto('/?utm_source=no-scripts');
  await addFromItsPage(page, '1.5');
  await expect(page.getByRole('status').filter({ hasText: 'Enter a quantity' })).toBeVisible();
  await addFromItsPage(page, '2');
  await expect(page.getByText('is in your cart')).toBeVisible();
  await button(page, 'Increase quantity').click();
  await expect(quantity(page)).toHaveValue('3');
  await quantity(page).fill('٤');
  await quantity(page).press('Enter');
  await expect(quantity(page)).toHaveValue('4');

  await page.goto('/search?q=picolinate');
  await button(page, /^Add Zinc Picolinate.* to cart$/).click();
  await button(page, /^Remove Zinc/).click();
  await page.goto('/');
  await cartButton(page).click();
  await expect(
    page.getByRole('list', { name: 'Items in your cart' }).getByRole('listitem'),
  ).toHaveCount(1);

  await field(page, 'Promo code').fill('nosuchcode');
  await button(page, 'Apply').click();
  await expect(field(page, 'Promo code')).toHaveAttribute('aria-invalid', 'true');
  await field(page, 'Promo code').fill('welcome10');
  await button(page, 'Apply').click();
  await page.getByRole('link', { name: 'Checkout' }).click();

  const email = await fillCheckout(page);
  await page.getByLabel('Phone number').fill('123');
  await placeOrder(page);
  await expect(page.getByLabel('Phone number')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Phone number').fill('050 123 4567');
  await placeOrder(page);

  const { body } = await shop.operator('GET', `/api/operator/orders/${await confirmed(page)}`);
  expect(body.data).toMatchObject({
    status: 'placed',
    coupon_code: 'WELCOME10',
    customer: { email },
    items: [{ quantity: 4 }],
  });
  const sources = (await shop.operator('GET', '/api/operator/reports/sources')).body.data;
  expect(sources).toContainEqual(expect.objectContaining({ name: 'no-scripts' }));
});

test('with scripts off, a new total is shown first, and a cancelled card payment keeps the form', async ({
  page,
  shop,
}) => {
  await addFromItsPage(page, '1');
  await page.getByRole('link', { name: 'Checkout' }).click();
  const email = await fillCheckout(page);
  await page.getByRole('radio', { name: /Pick ?up|Collect/i }).check();
  await placeOrder(page, /debit card/);
  await expect(page.getByText('Your total is now')).toBeVisible();
  await button(page, 'Place order and pay').click();

  await button(page, 'Cancel').click();
  await expect(page.getByText('you have not been charged')).toBeVisible();
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await button(page, 'Place order and pay').click();
  await button(page, 'Pay').click();

  const { body } = await shop.operator('GET', `/api/operator/orders/${await confirmed(page)}`);
  expect(body.data).toMatchObject({ delivery_method: 'pickup', payment: { status: 'paid' } });
});
