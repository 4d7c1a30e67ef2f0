import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, PHONE, test, visit } from '../../fixtures/test';
import { cardNames, title } from './catalog-page';

const MESSY = [
  '<h1 style=color:red>Read this</h1><div><p>&nbsp;</p><font size=7>Big</font>',
  `<p>${'Unbroken'.repeat(40)}</p><script>alert(1)</script><h5>Facts</h5>`,
  `<table width=1200><tr>${'<td>Amount per serving</td>'.repeat(9)}</tr></table><ul><li>Never closed`,
].join('');

const FILE = `Handle,Title,Body (HTML),Vendor,Published,Option1 Name,Option1 Value,Variant Price
creme-bio,Crème Bio,${MESSY},Maison & Fils,true,Size,1/2 kg,42
creme-bio,,,,,,5% serum,105
crème-bio,Crème Bio,,Maison & Fils,true,Title,Default Title,19
عسل-سدر,عسل سدر,<p>عسل طبيعي</p>,مناحل,true,Title,Default Title,220
`;

test('an empty shop is tidy, and awkward imports open by click, reload and sitemap', async ({
  page,
  openShop,
}) => {
  const shop = await openShop({ AFIYA_DEMO: '0' });
  for (const [path, message] of [
    ['/', 'No products found'],
    ['/shop', 'No products found'],
    ['/shop/category', 'No categories found'],
    ['/seven-wellness', 'No products found'],
  ]) {
    await page.goto(shop.url + path);
    await expect(page.getByRole('heading', { name: message })).toBeVisible();
  }

  const token = readFileSync(join(shop.dataFolder, 'operator-token'), 'utf8').trim();
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
  await fetch(`${shop.url}/api/operator/imports`, { method: 'POST', headers, body: FILE });

  const opened = new Set<string>();
  async function expectOpen(name: string, price: string) {
    await expect(page.getByRole('article')).toContainText(price);
    opened.add(page.url());
    await visit(page, page.url());
    await expect(title(page)).toHaveText(name);
    await expect(page.getByRole('article')).toContainText(price);
  }

  for (const [place, name, price] of [
    [0, 'عسل سدر', 'AED 220.00'],
    [2, 'Crème Bio', 'AED 19.00'],
    [1, 'Crème Bio', 'AED 42.00'],
  ] as const) {
    await visit(page, `${shop.url}/shop?sort=price_desc`);
    await cardNames(page).nth(place).getByRole('link').click();
    await expectOpen(name, price);
  }
  await page.getByRole('link', { name: '5% serum' }).click();
  await expectOpen('Crème Bio', 'AED 105.00');
  await page.getByRole('link', { name: '1/2 kg' }).click();
  await expectOpen('Crème Bio', 'AED 42.00');

  await expect(page.getByText('Never closed')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.width,
  );
  await expectAccessible(page);

  const old = await fetch(`${shop.url}/collections/all/products/crème-bio`, { redirect: 'manual' });
  expect([old.status, old.headers.get('location')]).toEqual([301, '/product/creme-bio-2']);
  await visit(page, `${shop.url}/ar/products/عسل-سدر/`);
  await expect(title(page)).toHaveText('عسل سدر');

  const sitemap = (await shop.api('GET', '/sitemap.xml')).body;
  expect(opened.size).toBe(5);
  for (const url of opened) expect(sitemap).toContain(`<loc>${url}</loc>`);
});
