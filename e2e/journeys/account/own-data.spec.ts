import { json } from 'node:stream/consumers';
import {
  button,
  expectSaid,
  field,
  newCustomer,
  newEmail,
  PASSWORD,
} from '../../fixtures/customers';
import { mailedLink } from '../../fixtures/outbox';
import { DESKTOP, expect, expectAccessible, test, visit } from '../../fixtures/test';

test('a customer changes their details and address, takes their data and leaves', async ({
  page,
  shop,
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
  // The preferred language is now Arabic, and so is the message.
  await visit(page, await mailedLink(shop, email, /أكّد بريدك الإلكتروني الجديد/));
  await button(page, 'تأكيد بريدي الإلكتروني').click();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'تنزيل بياناتي' }).click();
  expect(await json(await (await download).createReadStream())).toMatchObject({
    customer: { email, first_name: 'مريم', language: 'ar', phone_number: '+971501234567' },
  });

  await visit(page, '/account/profile');
  await button(page, 'Delete account').click();
  await field(page, 'Current password').fill(PASSWORD);
  await button(page, 'Delete my account').click();
  await expectSaid(page, 'Your account has been deleted');
  await expect(page).toHaveURL('/');
  expect((await shop.api('GET', '/api/me', undefined, token)).status).toBe(401);
});
