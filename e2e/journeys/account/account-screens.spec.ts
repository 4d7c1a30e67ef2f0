import { buffer } from 'node:stream/consumers';
import {
  ADDRESS,
  advance,
  button,
  expectSaid,
  field,
  heading,
  newCustomer,
  newEmail,
  order,
  variantOf,
} from '../../fixtures/customers';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';

// What these screens do is proved in mfe-account's own tests. Here they meet the real API and axe.

test('the address book and its form are accessible', async ({ page, shop }) => {
  const { token } = await newCustomer(shop, page);
  for (const building of ['Home Villa', 'Work Tower'])
    await shop.api('POST', '/api/addresses', { ...ADDRESS, building }, token);
  await visit(page, '/account/addresses');
  await button(page, 'Set as default').click();
  await expect(page.getByRole('main').getByRole('listitem').first()).toHaveText(
    /Work Tower.*Default/,
  );
  await expectAccessible(page);
  await button(page, 'Edit').last().click();
  await expect(field(page, 'Building')).toHaveValue('Home Villa');
  await expectAccessible(page);
});

test('the orders, an order with its invoice, and reordering are accessible', async ({
  page,
  shop,
}) => {
  const customer = await newCustomer(shop, page);
  const reference = await order(shop, ['astaxanthin', 'spermidine'], customer);
  await advance(shop, reference);
  for (let count = 0; count < 10; count++) await order(shop, ['selenium'], customer);
  await visit(page, '/account/order');
  await expect(heading(page, /^Order AF/)).toHaveCount(10);
  await expectAccessible(page);

  await visit(page, `/account/order/${reference}`);
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^Invoice INV-/ }).click();
  expect((await buffer(await (await download).createReadStream())).toString('latin1', 0, 4)).toBe(
    '%PDF',
  );

  await order(shop, ['astaxanthin', 'spermidine'], await newCustomer(shop, page));
  for (const [slug, changes] of Object.entries({
    astaxanthin: { shelf_price: 115.5 },
    spermidine: { stock: 0 },
  }))
    await shop.operator('PATCH', `/api/operator/variants/${await variantOf(shop, slug)}`, changes);
  await visit(page, '/reorder');
  await expect(page.getByRole('article')).toContainText('Spermidine (60 capsules) is sold out.');
  await expect(page.getByRole('list', { name: 'Often bought' }).getByRole('listitem')).toHaveText([
    /Astaxanthin/,
  ]);
  await expectAccessible(page);
  await button(page, /^Reorder/).click();
  await expect(page.getByRole('dialog')).toContainText('AED 115.50');
});

test('a tracked order is accessible', async ({ page, shop }) => {
  const reference = await order(shop, ['moringa-leaf'], { email: newEmail() });
  await advance(shop, reference, ['packed']);
  await visit(page, `/track-order?reference=${reference.toLowerCase()}`);
  await page.getByLabel('Email or phone').fill('+971 50 123 4567');
  await button(page, 'Track order').click();
  await expectSaid(page, 'Moringa Leaf');
  await expectAccessible(page);
});

test("the FAQ and the contact page are accessible, and quote the shop's settings", async ({
  page,
}) => {
  await visit(page, '/faq');
  await page.getByText('what does it cost?').click();
  await expectSaid(page, 'AED 15.75, free from AED 200.00');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'write to us' }).click();
  await expect(
    page.getByRole('main').getByRole('link', { name: '+971 4 000 0000' }),
  ).toHaveAttribute('href', 'tel:+97140000000');
  await expectAccessible(page);
});
