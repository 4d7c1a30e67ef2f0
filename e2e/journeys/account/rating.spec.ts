import { advance, button, expectSaid, newEmail, order } from '../../fixtures/customers';
import { mailedLink } from '../../fixtures/outbox';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';

test("a guest rates from the order's page, and it shows on the card, the page and the page's data", async ({
  page,
  shop,
}) => {
  const email = newEmail();
  await advance(shop, await order(shop, ['milk-thistle'], { email }));
  await visit(page, await mailedLink(shop, email, /is confirmed/));
  await page.getByRole('link', { name: 'Rate your products' }).click();
  await page.getByRole('radio', { name: '4 stars' }).check();
  await page.getByLabel('Your review').fill('Fine </script> so far');
  await expectAccessible(page);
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
