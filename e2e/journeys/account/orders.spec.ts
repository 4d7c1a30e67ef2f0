import { buffer } from 'node:stream/consumers';
import { expect, expectAccessible, visit } from '../../fixtures/test';
import {
  advance,
  button,
  expectSaid,
  field,
  heading,
  newCustomer,
  newEmail,
  order,
  test,
  variantOf,
} from './customers';

test('orders come in pages, and one can be opened, invoiced and cancelled', async ({
  page,
  shop,
}) => {
  const customer = await newCustomer(shop, page);
  const references = [];
  for (let count = 0; count < 11; count++)
    references.push(await order(shop, ['selenium'], customer));
  await visit(page, '/account/order');
  await expect(heading(page, /^Order AF/)).toHaveCount(10);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Older' }).click();
  await page.getByRole('link', { name: `Order ${references[0]}` }).click();

  await button(page, 'Cancel order').click();
  await button(page, 'Yes, cancel it').click();
  await expect(page.getByRole('list', { name: 'Progress' })).toHaveText(/Placed.*Cancelled/);
  await expect(button(page, 'Cancel order')).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();

  await advance(shop, references[1]);
  await visit(page, `/account/order/${references[1]}`);
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: /^Invoice INV-/ }).click();
  expect((await buffer(await (await download).createReadStream())).toString('latin1', 0, 4)).toBe(
    '%PDF',
  );
});

test('a number alone shows the timeline, and with the phone the order', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/404/);
  const reference = await order(shop, ['moringa-leaf'], { email: newEmail() });
  await advance(shop, reference, ['packed']);
  await visit(page, '/track-order');
  await field(page, 'Order number').fill(reference.toLowerCase());
  await button(page, 'Track order').click();
  await expect(page.locator('[aria-current=step]')).toContainText('Packed');
  await expect(page.getByText('Moringa Leaf')).toHaveCount(0);

  await page.getByLabel('Email or phone').fill('050 765 4321');
  await button(page, 'Track order').click();
  await expectSaid(page, 'We could not find an order with those details');
  await page.getByLabel('Email or phone').fill('+971 50 123 4567');
  await button(page, 'Track order').click();
  await expectSaid(page, 'Moringa Leaf');
  await expectAccessible(page);
});

test("a guest rates from the e-mail, and it shows on the card, the page and the page's data", async ({
  page,
  shop,
  mailbox,
}) => {
  const email = newEmail();
  await advance(shop, await order(shop, ['milk-thistle'], { email }));
  await visit(page, await mailbox.link(email, /How was your order/));
  await page.getByRole('radio', { name: '2 stars' }).check();
  await page.getByLabel('Your review').fill('Fine </script> so far');
  await expectAccessible(page);
  await button(page, 'Save rating').click();
  await button(page, 'Edit rating').click();
  await page.getByRole('radio', { name: '4 stars' }).check();
  await button(page, 'Save rating').click();
  await expect(page.getByRole('img', { name: 'Rated 4 out of 5' })).toBeVisible();

  await visit(page, '/product/milk-thistle');
  await expectSaid(page, 'Fine </script> so far');
  const data = (await page.locator('script[type="application/ld+json"]').allTextContents()).join();
  expect(data).toMatch(/"aggregateRating":\{[^}]*"ratingValue":4\b/);
  await visit(page, '/search?q=milk+thistle');
  await expect(
    page.getByRole('list', { name: 'Products' }).getByRole('img', { name: /Rated 4/ }),
  ).toBeVisible();
});

test("a reorder is at today's prices, and names what is sold out", async ({ page, shop }) => {
  await order(shop, ['astaxanthin', 'spermidine'], await newCustomer(shop, page));
  await shop.operator('PATCH', `/api/operator/variants/${await variantOf(shop, 'astaxanthin')}`, {
    shelf_price: 115.5,
  });
  await shop.operator('PATCH', `/api/operator/variants/${await variantOf(shop, 'spermidine')}`, {
    stock: 0,
  });
  await visit(page, '/reorder');
  await expect(page.getByRole('article')).toContainText('Spermidine (60 capsules) is sold out.');
  await expect(page.getByRole('list', { name: 'Often bought' }).getByRole('listitem')).toHaveText([
    /Astaxanthin/,
  ]);
  await expectAccessible(page);
  await button(page, /^Reorder/).click();
  await expect(page.getByRole('dialog')).toContainText('AED 115.50');
  await expect(page.getByRole('dialog').getByRole('link', { name: /Spermidine/ })).toHaveCount(0);
});
