import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { shopDriver } from '../../../testing/shop-driver';
import { newStaffToken } from '../../../testing/staff-token';
import { newEmail, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { testServerUrl } from '../../../testing/test-database';
import { media } from '../catalog-tables';
import { readOffers } from '../inventory/offers';

const BASE = '/api/operator/promotions';
const HOUR = 3_600_000;

let shop, driver, start, end;
let day = 0;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
});
afterAll(() => shop.close());
// Each test has days of its own. The boundaries are inside a minute, which the revision counts anyway.
beforeEach(() => {
  const today = Date.parse('2027-03-01T06:00:00Z') + (day += 3) * 24 * HOUR;
  shop.setTime(today);
  [start, end] = [today + HOUR + 30_000, today + 5 * HOUR + 30_000];
});

const iso = (instant) => new Date(instant).toISOString();
const terms = (more) => ({ starts_at: iso(start), ends_at: iso(end), ...more });
const unique = () => `n${randomUUID().slice(0, 8)}`;
const get = (url, options?) => shop.request('GET', url, options);

async function done(method, url, body?) {
  const answer = await shop.operator(method, url, body);
  expect([answer.status, answer.body.message]).toEqual([200, undefined]);
  return answer.body.data;
}
const promote = (more) => done('POST', BASE, { name: 'Sale', ...terms(more) });

async function product(fields = {}, variant = {}) {
  const { id, slug, variants } = await done('POST', '/api/operator/products', {
    name: unique(),
    status: 'live',
    variants: [{ shelf_price: 100, ...variant }],

    ...fields,
  });
  return { id, slug, variantId: variants[0].id };
}

const paid = ({ price, discounted_price, vat }) =>
  Math.round(((discounted_price ?? price).amount + vat.amount) * 100) / 100;
const offerOf = async ({ variantId }) =>
  (await readOffers(shop.db, [variantId], shop.clock.now())).get(variantId);

/** The index and the database each work the price out, and must agree. */
async function pricesOf(...all) {
  const prices = [];
  for (const each of all) {
    const shown = paid((await get(`/api/product/${each.slug}`)).body.data.variants[0]);
    expect((await offerOf(each)).unitPrice / 100).toBe(shown);
    prices.push(shown);
  }
  return prices;
}

async function listId(kind, slug) {
  return (await done('GET', `/api/operator/taxonomy/${kind}`)).find((each) => each.slug === slug)
    .id;
}

test('everything changes at the very instant, both ways, with no job, and the product keeps its own price', async () => {
  const [brand, tag] = [unique(), unique()];
  const dear = await product({ brand, tags: [tag] });
  // The feed leaves out what has no picture.
  await shop.db.insert(media).values({ productId: dear.id, url: '/media/a.jpg' });
  await done('PATCH', `/api/operator/variants/${dear.variantId}`, { stock: 50 });
  const cheap = await product({ tags: [tag] }, { shelf_price: 90 });
  const own = () =>
    Promise.all([
      done('GET', `/api/operator/products/${dear.id}`),
      shop.operator('GET', '/api/operator/export').then(({ body }) => body),
    ]);
  const before = await own();
  await promote({ percent_off: 20, brands: [brand] });

  async function seenAt(instant) {
    shop.setTime(instant);
    const list = (query) => get(`/api/product/products?tag=${tag}&${query}`);
    const { body, headers } = await list('sort=price_asc');
    const feed = (await get('/api/search-engines/merchant-feed')).body;
    return {
      revision: headers['afiya-revision'],
      shown: {
        order: body.data.map(({ id }) => id),
        facets: [body.facets.discounted, body.facets.price.min],
        totals: [
          (await list('discounted=1')).body.meta.total,
          (await list('price_max=85')).body.meta.total,
        ],
        prices: [
          ...(await pricesOf(dear)),
          paid((await get(`/api/brands/${brand}`)).body.brand.products[0].variants[0]),
          paid((await get(`/api/search/suggestions?q=${dear.slug}`)).body.products[0].variants[0]),
          (await driver.cartOf([[dear.variantId, 1]])).total.amount,
        ],
        feed: /<g:sale_price>(.*?)<.*?effective_date>(.*?)</.exec(feed)?.slice(1),
      },
    };
  }
  const off = {
    order: [cheap.id, dear.id],
    facets: [0, 90],
    totals: [0, 0],
    prices: [100, 100, 100, 100],
  };
  const on = {
    order: [dear.id, cheap.id],
    facets: [1, 80],
    totals: [1, 1],
    prices: [80, 80, 80, 80],
    feed: ['80.00 AED', `${iso(start)}/${iso(end)}`.replaceAll('.000', '')],
  };
  const seen = [];
  for (const instant of [start - 1, start, end - 1, end]) seen.push(await seenAt(instant));
  expect(seen.map(({ shown }) => shown)).toEqual([off, on, on, off]);
  expect(new Set(seen.map(({ revision }) => revision)).size).toBe(4);

  expect((await seenAt(start)).shown).toEqual(on);
  expect(await own()).toEqual(before);
});

test('the lowest of a markdown and several promotions applies, a code comes off it, and the offer says why', async () => {
  const brand = unique();
  const [plain, marked, fixed] = [
    await product({ brand }),
    await product({ brand }, { reduced_price: 60 }),
    await product({ brand }),
  ];
  await promote({ percent_off: 10 });
  const { id } = await promote({ name: 'Best', percent_off: 30, brands: [brand] });
  await promote({ prices: [{ variant_id: fixed.variantId, price: 49.5 }] });
  shop.setTime(start);

  expect(await pricesOf(plain, marked, fixed, await product())).toEqual([70, 60, 49.5, 90]);
  expect(await offerOf(plain)).toMatchObject({
    regularPrice: 10_000,
    promotion: { id, name: 'Best' },
  });
  expect(await offerOf(marked)).toMatchObject({ regularPrice: 10_000, promotion: undefined });
  expect((await driver.cartOf([[plain.variantId, 1]], await driver.code())).total.amount).toBe(63);
  shop.setTime(end);
  expect(await pricesOf(plain, marked, fixed)).toEqual([100, 60, 100]);
});

test('it covers children, tags and later products, through renaming, merging and deleting', async () => {
  const [brand, heir, child] = [unique(), unique(), unique()];
  const parent = await done('POST', '/api/operator/taxonomy/categories', { name: unique() });
  const all = [await product({ brand }), await product({ categories: [child] }), await product()];
  const outside = await product({ brand: heir }, { shelf_price: 50 });
  await done('PATCH', `/api/operator/taxonomy/categories/${await listId('categories', child)}`, {
    parent_id: parent.id,
    hidden: true,
  });
  const { id } = await promote({
    percent_off: 50,
    brands: [brand],
    categories: [parent.slug],
    tags: ['white-friday', 'vegetarian'],
    product_ids: [all[2].id],
  });
  shop.setTime(start);
  all.push(await product({ tags: ['White Friday'] }), await product({ dietary: ['Vegan'] }));
  expect(await pricesOf(...all, outside)).toEqual([50, 50, 50, 50, 50, 50]);

  const brandPath = `/api/operator/taxonomy/brands/${await listId('brands', brand)}`;
  await done('PATCH', brandPath, { name: unique(), slug: unique() });
  await done('POST', `${brandPath}/merge`, { into: await listId('brands', heir) });
  await done('DELETE', `/api/operator/taxonomy/categories/${parent.id}`);
  expect(await pricesOf(...all, outside)).toEqual([50, 50, 50, 50, 50, 25]);
  expect(await done('GET', `${BASE}/${id}`)).toMatchObject({ brands: [heir], categories: [child] });
});

test('a cart that crosses the end is refused its old total, and told what ended', async () => {
  const [reduced, doubled] = [await product(), await product()];
  await promote({ percent_off: 20, product_ids: [reduced.id] });
  await promote({ buy_one_get_one: true, product_ids: [doubled.id] });
  const early = await driver.cartOf([[doubled.variantId, 2]]);
  shop.setTime(end - 1);
  const cart = await driver.cartOf([[reduced.variantId, 1]]);
  expect((await driver.getCart(early)).body.total.amount).toBe(100);

  shop.setTime(end);
  expect((await driver.checkout(cart)).body.code).toBe('total_changed');
  expect((await driver.getCart(cart)).body.notices[0].message).toContain(
    'gone up from AED 80.00 to AED 100.00',
  );
  expect((await driver.getCart(early)).body.notices).toMatchObject([{ code: 'offer_ended' }]);
});

test("a subscription's discount comes off a promotion's price, and it gets no free unit", async () => {
  const { id, variantId } = await product();
  await done('PUT', '/api/operator/settings', { subscription_discount_percent: 10 });
  await promote({ percent_off: 20, product_ids: [id] });
  await promote({ buy_one_get_one: true, product_ids: [id] });
  shop.setTime(start);
  const body = { items: [{ product_variant_id: variantId, quantity: 2 }], interval_months: 1 };
  const { data } = (await shop.request('POST', '/api/subscriptions/quote', { body })).body;
  expect([data.subtotal.amount, data.discount.amount]).toEqual([160, 16]);
});

test('only managers get a preview, which is never shared and never prices a cart', async () => {
  const { id, slug, variantId } = await product();
  await promote({ percent_off: 25, product_ids: [id] });
  const headers = { 'afiya-preview-at': iso(start) };
  const manager = await newStaffToken(shop);
  const listed = async (token) =>
    paid(
      (await get(`/api/product/products?ids=${id}`, { token, headers })).body.data[0].variants[0],
    );

  expect(await listed(manager)).toBe(75);
  const others = [
    undefined,
    (await withCustomers(shop).register()).token,
    await newStaffToken(shop, newEmail(), 'packer'),
  ];
  for (const token of others) expect(await listed(token)).toBe(100);
  for (const url of [
    `/api/product/${slug}`,
    '/api/product/products',
    '/api/navigation',
    '/api/pages/about',
  ]) {
    const answer = await get(url, { token: manager, headers });
    expect([
      answer.status,
      answer.headers['afiya-revision'],
      answer.headers['cache-control'],
    ]).toEqual([200, undefined, 'private, no-store']);
  }
  const body = { product_variant_id: variantId, quantity: 1 };
  expect(
    (await shop.request('POST', '/api/cart/add', { body, token: manager, headers })).body.total
      .amount,
  ).toBe(100);
});

test('impossible terms are refused at their field, by the check and by the save', async () => {
  const { variantId } = await product();
  const cases: [object, string][] = [
    [{ percent_off: 100 }, 'percent_off'],
    [{}, 'percent_off'],
    [{ percent_off: 10, buy_one_get_one: true }, 'percent_off'],
    [{ percent_off: 10, brands: ['nobody'] }, 'brands'],
    [{ percent_off: 10, tags: [] }, 'tags'],
    [{ percent_off: 10, product_ids: [999_999] }, 'product_ids'],
    [{ percent_off: 10, ends_at: iso(start) }, 'ends_at'],
    [{ percent_off: 10, ends_at: null }, 'ends_at'],
    [
      { percent_off: 10, starts_at: iso(start - 9 * HOUR), ends_at: iso(start - 8 * HOUR) },
      'ends_at',
    ],
    [{ percent_off: 10, starts_at: '2027-04-31T00:00:00Z' }, 'starts_at'],
    [{ prices: [{ variant_id: variantId, price: 100 }] }, 'prices.0.price'],
  ];
  for (const [more, field] of cases) {
    const checked = await shop.operator('POST', `${BASE}/check`, terms(more));
    const saved = await shop.operator('POST', BASE, { name: 'Bad', ...terms(more) });
    expect([more, Object.keys(checked.body.errors ?? {}), saved.body]).toEqual([
      more,
      [field],
      checked.body,
    ]);
  }
});

test('the check explains overlaps and markdowns, and is not logged', async () => {
  const brand = unique();
  await product({ brand });
  await product({ brand }, { reduced_price: 50 });
  await promote({ name: 'Deeper', percent_off: 30, brands: [brand] });
  await promote({
    name: 'Next',
    percent_off: 40,
    brands: [brand],
    starts_at: iso(end),
    ends_at: iso(end + HOUR),
  });
  expect(await done('POST', `${BASE}/check`, terms({ percent_off: 20, brands: [brand] }))).toEqual({
    products: 2,
    example: expect.stringContaining('from AED 100.00 to AED 80.00'),
    remarks: [
      'The sale price of 1 product is already as low or lower, and stays.',
      expect.stringMatching(/^“Deeper” also covers 2 products from .* Its price is lower/),
    ],
  });
  const [latest] = await done('GET', '/api/operator/actions');
  expect(latest.description).toContain(`Scheduled the promotion Next: 40% off ${brand}, from`);
});

test('one that has started keeps its start, and is ended rather than deleted', async () => {
  const item = await product();
  const body = { name: 'Edited', ...terms({ percent_off: 15, product_ids: [item.id] }) };
  const [kept, dropped] = [await promote({ percent_off: 5 }), await promote({ percent_off: 90 })];
  const path = `${BASE}/${kept.id}`;
  const refusal = async (method, url, sent?) => (await shop.operator(method, url, sent)).body.code;
  expect(await refusal('POST', `${path}/end`)).toBe('promotion_not_started');
  await done('DELETE', `${BASE}/${dropped.id}`);

  shop.setTime(start + HOUR);
  await done('PUT', path, { ...body, version: kept.version });
  expect(await pricesOf(item)).toEqual([85]);
  expect(await refusal('PUT', path, { ...body, version: kept.version })).toBe('changed_meanwhile');
  expect(await refusal('PUT', path, { ...body, starts_at: iso(start + 1) })).toBe('invalid_input');
  expect(await refusal('DELETE', path)).toBe('promotion_has_run');
  expect(await done('GET', `${BASE}?state=running`)).toMatchObject([{ id: kept.id }]);

  expect(await done('POST', `${path}/end`)).toMatchObject({
    state: 'ended',
    ends_at: iso(start + HOUR),
  });
  expect(await pricesOf(item)).toEqual([100]);
  expect(await refusal('PUT', path, body)).toBe('promotion_ended');
  expect(await done('GET', `${BASE}?from=${iso(start)}&until=${iso(end)}`)).toMatchObject([
    { id: kept.id },
  ]);
  expect((await done('GET', BASE))[0].id).toBe(kept.id);
});

(testServerUrl ? test : test.skip)(
  'another process has those from before its start, and hears of new ones',
  async () => {
    const { id, slug } = await product();
    await promote({ percent_off: 20, product_ids: [id] });
    const other = await openTestShop({ AFIYA_SANDBOX: '1', DATABASE_URL: shop.config.databaseUrl });
    const price = async () =>
      paid((await other.request('GET', `/api/product/${slug}`)).body.data.variants[0]);
    try {
      other.setTime(iso(start));
      expect(await price()).toBe(80);
      await promote({ percent_off: 30, product_ids: [id] });
      for (let tries = 0; tries < 100 && (await price()) === 80; tries += 1) await pause(50);
      expect(await price()).toBe(70);
    } finally {
      await other.close();
    }
  },
);

test("WooCommerce's sale dates are kept, once, and a later file moves or ends the sale", async () => {
  const send = async (sale) => {
    const file = `ID,Type,SKU,Name,Regular price,Sale price,Date sale price starts,Date sale price ends\n7,simple,WOO,Dated,100,${sale}`;
    return (await shop.operator('POST', '/api/operator/imports', Buffer.from(file))).body;
  };
  const imported = () => done('GET', `${BASE}?q=imported`);
  await send('70,2028-11-11,2028-11-11 23:59:59');
  const { slug, variants } = (await get('/api/product/dated')).body.data;
  const item = { slug, variantId: variants[0].id };
  const prices = [];
  for (const time of ['10T23:59:59', '11T00:00:00', '12T00:00:00', '11T23:59:59']) {
    shop.setTime(`2028-11-${time}+04:00`);
    prices.push(...(await pricesOf(item)));
  }
  expect(prices).toEqual([100, 70, 100, 70]);
  expect(await send('70,2028-11-11,2028-11-11 23:59:59')).toMatchObject({ unchanged: 1 });

  expect(await send('60,1/12/2029,')).toMatchObject({ updated: 1 });
  expect(await pricesOf(item)).toEqual([100]);
  expect(await imported()).toMatchObject([
    { state: 'scheduled', starts_at: '2029-11-30T20:00:00.000Z', ends_at: null, price_count: 1 },
    { state: 'ended' },
  ]);
  await send(',,');
  expect(await imported()).toMatchObject([{ state: 'ended' }]);
});
