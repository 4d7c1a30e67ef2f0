import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, type Shop } from '../../fixtures/shop';
import { buyWithCash } from '../../fixtures/shopping';
import { expect, expectAccessible, PHONE, test, visit } from '../../fixtures/test';
import { cards, title } from './catalog-page';

// A real shop's export is not ours to publish. Without it, a file of our own stands in.
const folder = resolve(ROOT, process.env.AFIYA_TEST_CATALOGUES ?? '../shared/data/catalogues');
const real = join(folder, 'shopify-classic-uae-wellness-atp.csv');
const own = join(ROOT, 'api/src/domains/merchant/imports/fixtures/shopify-classic.csv');
const source = existsSync(real)
  ? {
      kind: 'a real export',
      file: real,
      created: 32,
      variants: 37,
      slug: 'mores-collagen',
      name: /^MORES Collagen/,
    }
  : {
      kind: 'the sample file',
      file: own,
      created: 6,
      variants: 8,
      slug: 'pearl-collagen',
      name: /^Pearl Collagen/,
    };

const stockIn = async (shop: Shop) =>
  (await shop.api('GET', `/api/product/${source.slug}`)).body.data.variants[0].stock;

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

// A crash asks more of the embedded database, which dies with the API.
test.use({ embedded: true });

test(`an empty shop imports ${source.kind} and an awkward file, and sells from them`, async ({
  page,
  openShop,
  newShopper,
}) => {
  test.slow();
  let shop = await openShop({ AFIYA_DEMO: '0' });

  await test.step('it is tidy while empty', async () => {
    for (const [path, message] of [
      ['/', 'No products found'],
      ['/shop', 'No products found'],
      ['/shop/category', 'No categories found'],
      ['/seven-wellness', 'No products found'],
    ]) {
      await page.goto(shop.url + path);
      await expect(page.getByRole('heading', { name: message })).toBeVisible();
    }
  });

  await test.step('a product is sold, and the order outlives a crash', async () => {
    const { created, variants } = source;
    expect((await shop.afiya('import', source.file, '--no-images', '--dry-run')).stdout).toContain(
      `${created} created`,
    );
    expect((await shop.afiya('import', source.file, '--no-images', '--json')).json).toMatchObject({
      created,
      variants,
      images_queued: 0,
    });

    const url = `${shop.url}/product/${source.slug}`;
    const withoutScripts = await newShopper({ javaScriptEnabled: false });
    await withoutScripts.goto(url);
    await expect(withoutScripts.getByRole('heading', { level: 1 })).toHaveText(source.name);
    await expect(withoutScripts.getByText('AED 220.00').first()).toBeVisible();

    expect(await stockIn(shop)).toBe(5);
    const { reference } = await buyWithCash(page, url);
    expect(await stockIn(shop)).toBe(4);

    await shop.stop('SIGKILL');
    shop = await openShop({ AFIYA_DATA: shop.dataFolder });
    expect((await shop.operator('GET', '/api/operator/orders')).body.data).toMatchObject([
      { reference_number: reference, total: { amount: 220 } },
    ]);
    expect(await stockIn(shop)).toBe(4);
    // It was restarted with the demo switched on, which a stocked shop does not get.
    expect((await shop.afiya('demo', 'remove', '--json')).json).toEqual({
      products: 0,
      codes: 0,
    });

    const exported = join(shop.dataFolder, 'exported.csv');
    await shop.afiya('export', exported);
    expect((await shop.afiya('export')).stdout).toContain(`${source.slug},`);
    expect((await shop.afiya('import', exported, '--no-images', '--json')).json).toMatchObject({
      updated: 0,
      unchanged: created,
    });

    const useless = join(shop.dataFolder, 'useless.csv');
    writeFileSync(useless, 'Handle,Title,Variant Price\na,A,free');
    expect(await shop.afiya('import', useless)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Record 2'),
    });
    expect(await shop.afiya('import', 'missing.csv')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no such file'),
    });
  });

  await test.step('awkward products open by click, reload and sitemap', async () => {
    const token = readFileSync(join(shop.dataFolder, 'operator-token'), 'utf8').trim();
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/octet-stream',
    };
    await fetch(`${shop.url}/api/operator/imports`, { method: 'POST', headers, body: FILE });

    const opened = new Set<string>();
    async function expectOpen(name: string, price: string) {
      await expect(page.getByRole('article')).toContainText(price);
      opened.add(page.url());
      await visit(page, page.url());
      await expect(title(page)).toHaveText(name);
      await expect(page.getByRole('article')).toContainText(price);
    }

    for (const [name, price] of [
      ['عسل سدر', 'AED 220.00'],
      ['Crème Bio', 'AED 19.00'],
      ['Crème Bio', 'AED 42.00'],
    ] as const) {
      await visit(page, `${shop.url}/search?q=${encodeURIComponent(name)}`);
      await cards(page)
        .filter({ hasText: price })
        .getByRole('heading', { name })
        .getByRole('link')
        .click();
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

    const old = await fetch(`${shop.url}/collections/all/products/crème-bio`, {
      redirect: 'manual',
    });
    expect([old.status, old.headers.get('location')]).toEqual([301, '/product/creme-bio-2']);
    await visit(page, `${shop.url}/ar/products/عسل-سدر/`);
    await expect(title(page)).toHaveText('عسل سدر');

    const sitemap = (await shop.api('GET', '/sitemap.xml')).body;
    expect(opened.size).toBe(5);
    for (const url of opened) expect(sitemap).toContain(`<loc>${url}</loc>`);
  });
});
