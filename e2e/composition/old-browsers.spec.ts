import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';
import { FLOOR, imitateOldSafari } from '../fixtures/old-safari';
import { buyWithCash } from '../fixtures/shopping';

test('the shop sells with nothing that the oldest iOS lacks', async ({ page, context }) => {
  await imitateOldSafari(context);
  await visit(page, '/');
  expect(
    await page.evaluate(() => ['toSorted' in [], 'requestSubmit' in HTMLFormElement.prototype]),
  ).toEqual([false, false]);
  await expect(page.getByRole('complementary', { name: 'Old browser' })).toHaveCount(0);

  await page.getByRole('link', { name: 'Menu' }).click();
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /All products/ })
    .click();
  await page.getByRole('link', { name: /^Filter/ }).click();
  await page.getByRole('dialog').getByRole('spinbutton').last().fill('40');
  await page.getByRole('button', { name: /^Show/ }).click();
  await expect(page).toHaveURL(/price_max=40/);
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: /brands/i })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/brands/i);

  expect((await buyWithCash(page, '/product/vitamin-d3')).reference).toBeTruthy();
});

test('an older browser is told which would do', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'HTMLDialogElement'));
  await page.goto('/');
  await expect(page.getByRole('complementary', { name: 'Old browser' })).toContainText(
    `iOS ${FLOOR.ios}, Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox}`,
  );
});

test('with cookies and storage refused, pages hydrate and say why there is no cart', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    };
    Object.defineProperty(document, 'cookie', { get: () => '', set: () => undefined });
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
    (window as any).BroadcastChannel = function () {
      refuse();
    };
  });
  for (const path of ['/product/vitamin-d3', '/wishlist', '/login']) {
    await visit(page, path);
    await expect(page.getByRole('complementary', { name: 'Cookies' })).toContainText('blocked');
    await expect(page.getByText(/cookies/i)).toHaveCount(1);
  }
  await expectAccessible(page);
});
