import {
  button,
  expectSaid,
  field,
  fromMenu,
  newCustomer,
  variantOf,
} from '../../fixtures/customers';
import { mailedLink } from '../../fixtures/outbox';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';

test('hearts fill a wishlist that lasts, and a sold-out product sends word when it is back', async ({
  page,
  shop,
}) => {
  const { email } = await newCustomer(shop, page);
  await visit(page, '/shop/brand/evermere');
  for (const name of ['NMN', 'Fisetin']) {
    const saved = page.waitForResponse('**/api/wishlist/update');
    await button(page, `Save ${name} to wishlist`).click();
    await saved;
  }
  await visit(page, '/product/fisetin');
  await expect(button(page, 'Save Fisetin to wishlist')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Email me when it is back').click();
  await expect(field(page, 'Email')).toHaveValue(email);
  await button(page, 'Notify me').click();
  await expectSaid(page, 'once, when it is back');

  await fromMenu(page, 'Wishlist');
  const items = page.getByRole('list', { name: 'Saved products' }).getByRole('listitem');
  await expect(items).toHaveText([/Fisetin.*Out of stock/, /NMN.*AED 245.00/]);
  await expectAccessible(page);
  await button(page, /^Add to cart.*NMN/).click();
  await expect(page.getByRole('dialog')).toContainText('NMN');

  await shop.operator('PATCH', `/api/operator/variants/${await variantOf(shop, 'fisetin')}`, {
    stock: 4,
  });
  await visit(page, await mailedLink(shop, email, /Fisetin.*back in stock/));
  await expect(button(page, 'Add to cart')).toBeEnabled();
});
