import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openTestShop } from '../../../testing/test-shop';
import { importDriver } from './testing/import-driver';

// Real shops' exports are not ours to publish, so they are kept outside the repository.
const folder = resolve(process.env.AFIYA_TEST_CATALOGUES ?? '../shared/data/catalogues');
const facts = existsSync(folder)
  ? JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))
  : {};
const real = Object.keys(facts);
if (real.length === 0) {
  process.stderr.write(
    'Skipping the real exports: set AFIYA_TEST_CATALOGUES to a folder of them.\n',
  );
  test.skip('real exports import with their true counts', () => {});
}

let shop, send, everything, clear;
beforeAll(async () => {
  if (real.length === 0) return;
  shop = await openTestShop();
  ({ send, everything, clear } = importDriver(shop));
});
afterAll(() => shop?.close());
beforeEach(() => clear());

async function expectRoundTrip(count) {
  const { bytes } = await shop.operator('GET', '/api/operator/export');
  expect((await send(bytes)).body).toMatchObject({ updated: 0, unchanged: count, skipped: [] });
}

for (const name of real.filter((file) => file.startsWith('shopify'))) {
  test(`${name} imports with its true counts, once`, async () => {
    const file = readFileSync(join(folder, name));
    const fact = facts[name];
    const { body } = await send(file);
    expect(body.warnings.join()).not.toContain('Columns');
    expect(body).toMatchObject({
      created: fact.products,
      variants: fact.variants,
      skipped: [],
    });
    const [all, allVariants, allBrands] = await everything();
    const unpriced = new Set(allVariants.filter((v) => v.shelfPrice === 0).map((v) => v.productId));
    expect({
      price_sum_minor_units: allVariants.reduce(
        (sum, v) => sum + (v.reducedPrice ?? v.shelfPrice),
        0,
      ),
      on_sale: allVariants.filter((v) => v.reducedPrice !== null).length,
      untracked_variants: allVariants.filter((v) => v.stock === null).length,
      oversell_allowed: allVariants.filter((v) => v.oversell).length,
      empty_sku: allVariants.filter((v) => !v.sku).length,
      vendors: allBrands.length,
    }).toEqual(
      Object.fromEntries(
        [
          'price_sum_minor_units',
          'on_sale',
          'untracked_variants',
          'oversell_allowed',
          'empty_sku',
          'vendors',
        ].map((key) => [key, fact[key]]),
      ),
    );
    const live = all.filter(({ status }) => status === 'live').length;
    expect(live).toBeLessThanOrEqual(fact.live_products);
    expect(live).toBeGreaterThanOrEqual(fact.live_products - unpriced.size);
    expect(all.map((p) => p.descriptionHtml).join()).not.toMatch(
      /<(script|iframe|style|meta|img)|<[^>]* style=/,
    );
    expect((await send(file)).body).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: fact.products,
    });
    await expectRoundTrip(fact.products);
  });
}

for (const name of real.filter((file) => file.startsWith('woo'))) {
  const [file, fact] = [readFileSync(join(folder, name)), facts[name]];
  if (name.includes('turkish')) {
    test(`${name} is refused with the cause`, async () => {
      expect((await send(file)).body).toMatchObject({
        code: 'unsupported_format',
        message: expect.stringContaining('WooCommerce export whose headers are translated'),
      });
    });
    continue;
  }
  test(`${name} imports with its true counts, once`, async () => {
    const { body } = await send(file);
    const unsold = (fact.types.grouped ?? 0) + (fact.types.external ?? 0);
    expect(body.skipped).toEqual(
      Array(unsold).fill({
        record: expect.any(Number),
        reason: expect.stringMatching(/grouped|external/),
      }),
    );
    expect(body).toMatchObject({ created: fact.products - unsold, variants: fact.variants });
    const [, variants] = await everything();
    expect(fact).toMatchObject({
      price_sum_minor_units: variants.reduce((sum, v) => sum + v.shelfPrice, 0),
      on_sale: variants.filter((v) => v.reducedPrice !== null).length,
      blank_stock: variants.filter((v) => v.stock === null).length,
      blank_price: variants.filter((v) => v.shelfPrice === 0).length,
      empty_sku: variants.filter((v) => !v.sku).length,
    });
    expect((await send(file)).body).toMatchObject({ updated: 0, unchanged: body.created });
    await expectRoundTrip(body.created);
  });
}
