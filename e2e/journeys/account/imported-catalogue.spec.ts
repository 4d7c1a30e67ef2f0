import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, type Shop } from '../../fixtures/shop';
import { buyWithCash } from '../../fixtures/shopping';
import { expect, test } from '../../fixtures/test';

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

test(`a product of ${source.kind} is sold, and the order outlives a crash`, async ({
  page,
  openShop,
  newShopper,
}) => {
  const shop = await openShop({ AFIYA_DEMO: '0' });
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
  const restarted = await openShop({ AFIYA_DATA: shop.dataFolder });
  expect((await restarted.operator('GET', '/api/operator/orders')).body.data).toMatchObject([
    { reference_number: reference, total: { amount: 220 } },
  ]);
  expect(await stockIn(restarted)).toBe(4);
  // It was restarted with the demo switched on, which a stocked shop does not get.
  expect((await restarted.afiya('demo', 'remove', '--json')).json).toEqual({
    products: 0,
    codes: 0,
  });

  const exported = join(shop.dataFolder, 'exported.csv');
  await restarted.afiya('export', exported);
  expect((await restarted.afiya('export')).stdout).toContain(`${source.slug},`);
  expect((await restarted.afiya('import', exported, '--no-images', '--json')).json).toMatchObject({
    updated: 0,
    unchanged: created,
  });

  const useless = join(shop.dataFolder, 'useless.csv');
  writeFileSync(useless, 'Handle,Title,Variant Price\na,A,free');
  expect(await restarted.afiya('import', useless)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Record 2'),
  });
  expect(await restarted.afiya('import', 'missing.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no such file'),
  });
});
