import type { Page } from '@playwright/test';
import { expect, expectAccessible, hydrated, test, visit } from '../../fixtures/test';

const banner = (page: Page) => page.getByRole('region', { name: 'Cookie choices' });
const dataLayer = (page: Page) => page.evaluate(() => (window as any).dataLayer ?? []);

/** Answers outside requests inside the browser with an empty script, and notes their hosts. */
async function standInForTags(page: Page) {
  const hosts: string[] = [];
  await page.route(/^https:/, (route) => {
    hosts.push(new URL(route.request().url()).host);
    return route.fulfill({ contentType: 'text/javascript', body: '' });
  });
  return hosts;
}

test('with no tag set, a view and an add are counted, and nothing is asked or sent outside', async ({
  page,
}) => {
  const outside = await standInForTags(page);
  const tracked = page.waitForResponse('**/api/events/track');
  const response = await visit(page, '/product/krill-oil');
  expect((await tracked).status()).toBe(200);
  expect(await dataLayer(page)).toMatchObject([
    { ecommerce: null },
    { event: 'view_item', ecommerce: { currency: 'AED', items: [{ item_name: 'Krill Oil' }] } },
  ]);

  const counted = page.waitForRequest('**/api/events/track');
  await page
    .getByRole('article')
    .getByRole('button', { name: /^Add to cart/ })
    .click();
  expect((await counted).postDataJSON()).toMatchObject({ event: 'cart' });
  expect(await dataLayer(page)).toContainEqual(expect.objectContaining({ event: 'add_to_cart' }));

  await page.waitForLoadState('networkidle');
  await expect(banner(page)).toBeHidden();
  expect(outside).toEqual([]);
  expect(response.headers()['content-security-policy']).not.toContain('https:');
});

test('tags load only after consent, never beside a secret, and can be refused again in every tab', async ({
  page,
  changeSettings,
}) => {
  await changeSettings({
    tag_manager_id: 'GTM-TEST123',
    ad_pixel_id: '1234567890',
    affiliate_script_url: 'https://affiliate.example.com/track.js',
    email_identify_script_url: 'https://mail.example.com/identify.js',
  });
  const hosts = await standInForTags(page);
  const tags = page.locator('script[data-shop-tag]');

  const response = await visit(page, '/about');
  expect(response.headers()['content-security-policy']).toMatch(
    /connect-src[^;]* https:\/\/affiliate\.example\.com/,
  );
  await expect(banner(page)).toBeVisible();
  await expectAccessible(page);
  expect(hosts).toEqual([]);

  await banner(page).getByRole('button', { name: 'Accept' }).click();
  await expect
    .poll(() => hosts.toSorted())
    .toEqual([
      'affiliate.example.com',
      'connect.facebook.net',
      'mail.example.com',
      'www.googletagmanager.com',
    ]);
  const commands = await page.evaluate(() =>
    (window as any).dataLayer.slice(0, 2).map((each) => [...each]),
  );
  expect(commands).toMatchObject([
    ['consent', 'default', { ad_storage: 'denied' }],
    ['consent', 'update', { ad_storage: 'granted' }],
  ]);

  const secret = await visit(page, '/about?token=secret');
  await page.waitForLoadState('networkidle');
  await expect(tags).toHaveCount(0);
  expect(secret.headers()['content-security-policy']).not.toContain('https:');

  const other = await page.context().newPage();
  await standInForTags(other);
  await visit(other, '/about');
  await expect(other.locator('script[data-shop-tag]')).toHaveCount(4);

  await visit(page, '/privacy-policy');
  await expect(tags).toHaveCount(4);
  await page.getByRole('link', { name: 'Change cookie choices' }).click();
  const reloaded = Promise.all([page, other].map((tab) => tab.waitForEvent('load')));
  await banner(page).getByRole('button', { name: 'Decline' }).click();
  await reloaded;
  for (const tab of [page, other]) {
    await hydrated(tab);
    await tab.waitForLoadState('networkidle');
    await expect(tab.locator('script[data-shop-tag]')).toHaveCount(0);
    await expect(banner(tab)).toBeHidden();
  }
});
