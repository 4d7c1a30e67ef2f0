import { join } from 'node:path';
import { button, field } from '../../fixtures/customers';
import { mailedLink } from '../../fixtures/outbox';
import { ROOT } from '../../fixtures/shop';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';
import { signInAt } from './staff';

const FILES = [
  'judgeme-reviews',
  'shopify-orders',
  'shopify-discounts',
  'shopify-honey',
  'shopify-customers',
].map((name) => join(ROOT, `api/src/domains/merchant/imports/fixtures/${name}.csv`));

test('a whole shop moves in, and one of its customers signs in and reorders', async ({
  page,
  openShop,
  newShopper,
}) => {
  const shop = await openShop({ AFIYA_DEMO: '0' });
  await signInAt(
    page,
    (await shop.operator('POST', '/api/operator/staff', { email: 'owner@example.com' })).body
      .sign_in_url,
  );
  await visit(page, `${shop.url}/admin/products/import`);
  await page.getByLabel('Choose a file').setInputFiles(FILES);
  for (const what of ['2 products', '3 customers', '3 orders', '3 codes', '3 reviews']) {
    await button(page, `Import ${what}`).click();
    await expect(page.getByText('The import is done.')).toBeVisible();
    if (what === '3 orders') await expectAccessible(page);
    if (what !== '3 reviews') await button(page, 'Next file').click();
  }
  await page.getByRole('link', { name: 'Last check' }).click();
  await expect(page.getByText('In the shop: 3 · AED 288.75')).toBeVisible();
  await expect(page.getByText('/products/old-balm')).toBeVisible();

  const customer = await newShopper();
  await shop.api('POST', '/api/authentication/request-magic-link', { email: 'dubai@example.com' });
  await visit(customer, await mailedLink(shop, 'dubai@example.com', /link/i));
  await button(customer, 'Continue to sign in').click();
  await expect(field(customer, 'First name')).toHaveValue('Test');
  await visit(customer, `${shop.url}/account/order`);
  await customer.getByRole('link', { name: 'Order #1001' }).click();
  await expect(customer.getByText('Retired Tonic is no longer available.')).toBeVisible();
  await button(customer, /^Reorder/).click();
  await expect(customer.getByRole('dialog')).toContainText('Sidr Honey');
});
