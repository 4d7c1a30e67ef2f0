import { json } from 'node:stream/consumers';
import { DESKTOP, expect, expectAccessible, visit } from '../../fixtures/test';
import {
  addAddress,
  button,
  expectSaid,
  field,
  fromMenu,
  newCustomer,
  newEmail,
  PASSWORD,
  test,
  variantOf,
} from './customers';

test('a customer changes their details and address, takes their data and leaves', async ({
  page,
  shop,
  mailbox,
}) => {
  await page.setViewportSize(DESKTOP);
  const { token } = await newCustomer(shop, page);
  await visit(page, '/account');
  await expect(page).toHaveURL('/account/profile');
  await expectAccessible(page);
  await field(page, 'First name').fill('مريم');
  await field(page, 'Preferred language').selectOption('ar');
  await button(page, 'Save changes').click();
  await expectSaid(page, 'Profile updated successfully');
  await expectSaid(page, 'Hello, مريم');

  const email = newEmail();
  await button(page, 'Change email').click();
  await field(page, 'New email').fill(email);
  await field(page, 'Current password').fill(PASSWORD);
  await expectAccessible(page);
  await button(page, 'Send the link').click();
  await visit(page, await mailbox.link(email, /Confirm your new/));
  await button(page, 'Confirm my email address').click();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  expect(await json(await (await download).createReadStream())).toMatchObject({
    customer: { email, first_name: 'مريم', language: 'ar', phone_number: '+971501234567' },
  });

  await button(page, 'Delete account').click();
  await field(page, 'Current password').fill(PASSWORD);
  await button(page, 'Delete my account').click();
  await expectSaid(page, 'Your account has been deleted');
  await expect(page).toHaveURL('/');
  expect((await shop.api('GET', '/api/me', undefined, token)).status).toBe(401);
});

test('the address book keeps a default', async ({ page, shop }) => {
  await newCustomer(shop, page);
  await visit(page, '/account/addresses');
  await addAddress(page, 'Home Villa');
  await expect(page.getByRole('main')).toBeFocused();
  await addAddress(page, 'Work Tower');
  const cards = page.getByRole('main').getByRole('listitem');
  await button(page, 'Set as default').click();
  await expect(cards.first()).toHaveText(/Work Tower.*Default/);
  await expectAccessible(page);

  await cards.last().getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Nearest landmark').fill('The blue mosque');
  await expectAccessible(page);
  await button(page, 'Save address').click();
  await cards.first().getByRole('button', { name: 'Remove' }).click();
  await button(page, 'Remove address').click();
  await expect(cards).toHaveText([/Home Villa.*The blue mosque.*Default/]);
  await expect(page.getByRole('main')).toBeFocused();
});

test('hearts fill a wishlist that lasts, and a sold-out product sends word when it is back', async ({
  page,
  shop,
  mailbox,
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
  await button(page, /^Remove NMN/).click();
  await expect(items).toHaveCount(1);
  await button(page, 'Undo').click();
  await button(page, /^Add to cart.*NMN/).click();
  await expect(page.getByRole('dialog')).toContainText('NMN');

  await shop.operator('PATCH', `/api/operator/variants/${await variantOf(shop, 'fisetin')}`, {
    stock: 4,
  });
  await visit(page, await mailbox.link(email, /Fisetin.*back in stock/));
  await expect(button(page, 'Add to cart')).toBeEnabled();
});

test('the FAQ quotes the real fees, and a message reaches the merchant', async ({
  page,
  mailbox,
}) => {
  await visit(page, '/faq');
  await page.getByText('What does delivery cost?').click();
  await expectSaid(page, 'AED 15.75, and free from AED 200.00');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'write to us' }).click();
  await expect(
    page.getByRole('main').getByRole('link', { name: '+971 4 000 0000' }),
  ).toHaveAttribute('href', 'tel:+97140000000');
  await expectAccessible(page);
  const email = newEmail();
  await field(page, 'Name').fill('Test Shopper');
  await field(page, 'Email').fill(email);
  await field(page, 'Subject').selectOption('A product');
  await field(page, 'Message').fill('هل هو حلال؟');
  await button(page, 'Send message').click();
  await expectSaid(page, 'Your contact request has been sent successfully');
  expect(await mailbox.read('hello@example.com', /Contact request: A product/)).toMatchObject({
    replyTo: [{ address: email }],
    text: expect.stringContaining('هل هو حلال؟'),
  });
});
