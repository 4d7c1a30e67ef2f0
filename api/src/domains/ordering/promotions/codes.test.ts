import { eq } from 'drizzle-orm';
import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { newEmail, person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import {
  brands,
  categories,
  productCategories,
  products,
  variants,
} from '../../catalog/catalog-tables';
import { findOrder } from '../orders/order-store';

let shop, at, A, B;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  [A, B] = [await at.product('A', { stock: 500 }), await at.product('B', { stock: 500 })];
});
afterAll(() => shop.close());

const COUPONS = '/api/operator/coupons';
let phones = 1_000_000;
const someone = (email = newEmail()) => ({ ...person(email), phone_number: `050${(phones += 1)}` });
const order = async (customer, code?, more = {}, token?) =>
  at.checkout(await at.cartOf([[A, 1]], code), { customer, ...more }, token);
const stored = ({ data }) => findOrder(shop.db, data.reference_number);
const listed = async (code) =>
  (await shop.operator('GET', COUPONS)).body.data.find((each) => each.code === code);
const productOf = async (id) =>
  (await shop.db.select().from(variants).where(eq(variants.id, id)))[0].productId;

describe('a limit for each customer', () => {
  test('knows them by mailbox, phone or account, in the same words', async () => {
    const code = await at.code({ percent_off: 10, max_uses_per_customer: 1 });
    const [first, { token }] = [someone('noor.h@gmail.com'), await withCustomers(shop).register()];
    expect((await order(first, code, {}, token)).status).toBe(200);
    const again = [
      await order(someone('NoorH+shop@googlemail.com'), code),
      await order({ ...someone(), phone_number: `+971 ${first.phone_number.slice(1)}` }, code),
      await order(someone(), code, {}, token),
    ];
    const message = `The code ${code} has a limit for each customer, and this order would pass it. Your total is now AED 120.75. Please check it and place your order again`;
    expect(again.map(({ body }) => body)).toEqual(
      Array(3).fill({ code: 'total_changed', message }),
    );
    expect((await order(someone(), code)).status).toBe(200);
    expect((await listed(code)).uses).toBe(2);
  });

  test('drops the code from the cart, which can then be ordered', async () => {
    const [code, customer] = [
      await at.code({ percent_off: 10, first_order_only: true }),
      someone(),
    ];
    await order(customer);
    const cart = await at.cartOf([[A, 1]], code);
    expect(cart.coupon_conditions).toBe('First order only');
    expect((await at.checkout(cart, { customer })).body.message).toContain(
      'is for a first order only',
    );
    const { body: now } = await at.getCart(cart);
    expect(now).toMatchObject({ coupon_code: null, notices: [{ code: 'coupon_first_order' }] });
    expect((await at.place(now, { customer })).data.total.amount).toBe(120.75);
  });

  test("tells a signed-in customer at once, and not for their own cart's unpaid order", async () => {
    const code = await at.code({ percent_off: 10, first_order_only: true });
    const { call, token } = await withCustomers(shop).register();
    const fill = async () => {
      const { body } = await call('POST', '/api/cart/add', { product_variant_id: A, quantity: 1 });
      return call('POST', '/api/coupon/apply', { cart_uuid: body.cart_uuid, coupon_code: code });
    };
    const [{ body: cart }, customer] = [await fill(), someone()];
    await at.place(cart, { customer, payment_provider: 2 }, token);
    expect((await at.place(cart, { customer }, token)).data.coupon_code).toBe(code);
    expect((await fill()).body.code).toBe('coupon_first_order');
  });

  test.each([
    ['cancelled', {}, (placed) => at.cancel(placed)],
    [
      'declined',
      { payment_provider: 3 },
      async (placed) => at.follow(await at.choose(placed, 'decline')),
    ],
    [
      'returned',
      {},
      async (placed) => {
        for (const status of ['packed', 'dispatched', 'delivery_failed', 'returned'])
          await at.setStatus(placed, status);
      },
    ],
  ])('an order that is %s gives the use back', async (_, how, end) => {
    const code = await at.code({
      percent_off: 10,
      first_order_only: true,
      max_uses_per_customer: 1,
    });
    const customer = someone();
    const { body: placed } = await order(customer, code, how);
    expect((await order(customer, code)).status).toBe(409);
    await end(placed);
    expect((await order(customer, code)).status).toBe(200);
  });

  test('holds for an order that staff take', async () => {
    const coupon_code = await at.code({ percent_off: 10, max_uses_per_customer: 1 });
    const { email, ...customer } = someone();
    const take = (who) =>
      shop.operator('POST', '/api/operator/orders', {
        ...{ items: [{ variant_id: A, quantity: 1 }], coupon_code, customer: who },
        ...{ delivery_method: 'pickup', payment: 'cash', expected_total: 94.5 },
      });
    expect((await take(customer)).status).toBe(200);
    expect((await take(customer)).body.code).toBe('coupon_customer_limit');
    // Having no e-mail address is nothing in common.
    expect((await take({ ...customer, phone_number: someone().phone_number })).status).toBe(200);
  });

  test('tells a stranger nothing short of a real order, and only ten times a cart', async () => {
    const [code, known] = [await at.code({ percent_off: 10, first_order_only: true }), someone()];
    await order(known);
    for (const probe of [
      { expected_total: 1 },
      { expected_total: 120.75 },
      { payment_provider: 99 },
    ]) {
      const [theirs, nobodys] = [
        await order(known, code, probe),
        await order(someone(), code, probe),
      ];
      expect([theirs.status, theirs.body]).toEqual([nobodys.status, nobodys.body]);
    }
    const cart = await at.cartOf([[A, 1]], code);
    const statuses = [];
    while (statuses.length < 10)
      statuses.push((await at.checkout(cart, { customer: someone(known.email) })).status);
    statuses.push((await at.checkout(cart, { customer: someone() })).status);
    expect(statuses).toEqual([...Array(10).fill(409), 429]);
  });
});

test('a code leaves reduced items alone, and each line keeps its share', async () => {
  const reduced = await at.product('B');
  await at.patch(reduced, { reduced_price: 30 });
  const code = await at.code({ amount_off: 500, excludes_reduced: true });
  expect((await at.apply(await at.cartOf([[reduced, 1]]), code)).body.code).toBe(
    'coupon_reduced_items',
  );
  const { lines } = await stored(
    await at.place(
      await at.cartOf(
        [
          [A, 1],
          [reduced, 1],
        ],
        code,
      ),
    ),
  );
  expect(lines.map(({ total, codeShare }) => [total, codeShare])).toEqual([
    [0, 10500],
    [3000, 0],
  ]);
});

test('a code covers a brand, a category with those below it, or a product', async () => {
  const add = async (table, slug, more = {}) =>
    (
      await shop.db
        .insert(table)
        .values({ slug, name: slug, ...more })
        .returning()
    )[0].id;
  const [branded, filed] = [await at.product('A'), await at.product('A')];
  await shop.db
    .update(products)
    .set({ brandId: await add(brands, 'nahaar') })
    .where(eq(products.id, await productOf(branded)));
  const categoryId = await add(categories, 'zinc', { parentId: await add(categories, 'minerals') });
  await shop.db.insert(productCategories).values({ productId: await productOf(filed), categoryId });
  const scope = { brands: ['nahaar'], categories: ['minerals'], product_ids: [await productOf(B)] };
  const code = await at.code({ percent_off: 10, ...scope });

  const cart = await at.cartOf(
    [A, branded, filed, B].map((id) => [id, 1]),
    code,
  );
  expect(cart.cart_items.map(({ discount }) => discount.amount)).toEqual([0, 10.5, 10.5, 4.2]);
  expect((await at.apply(await at.cartOf([[A, 1]]), code)).body.code).toBe('coupon_other_products');
  const unknown = await shop.operator('POST', COUPONS, {
    code: 'X',
    percent_off: 5,
    brands: ['nope'],
  });
  expect(Object.keys(unknown.body.errors)).toEqual(['brands']);

  // As a back office from before these terms saves it.
  await shop.operator('PUT', `${COUPONS}/${code}`, { percent_off: 15 });
  expect(await listed(code)).toMatchObject({ ...scope, covers: ['nahaar', 'minerals', 'B'] });
});

test('a code follows a merged brand or category, and those under a deleted category', async () => {
  const lists = '/api/operator/taxonomy';
  const add = async (kind, name, more = {}) =>
    (await shop.operator('POST', `${lists}/${kind}`, { name, ...more })).body.data.id;
  const [gone, kept] = [await add('brands', 'Gone'), await add('brands', 'Kept')];
  const [teas, drinks, parent] = [
    await add('categories', 'Teas'),
    await add('categories', 'Drinks'),
    await add('categories', 'Oils'),
  ];
  await add('categories', 'Argan', { parent_id: parent });
  const variant = await at.product('A');
  await shop.db
    .update(products)
    .set({ brandId: gone })
    .where(eq(products.id, await productOf(variant)));
  const code = await at.code({
    percent_off: 10,
    brands: ['gone'],
    categories: ['teas', 'drinks', 'oils'],
  });

  await shop.operator('POST', `${lists}/brands/${gone}/merge`, { into: kept });
  await shop.operator('POST', `${lists}/categories/${teas}/merge`, { into: drinks });
  await shop.operator('DELETE', `${lists}/categories/${parent}`);
  expect(await listed(code)).toMatchObject({ brands: ['kept'], categories: ['drinks', 'argan'] });
  expect((await at.cartOf([[variant, 1]], code)).discount.amount).toBe(10.5);
});

test('free delivery waives the fee but not that for cash, and outlasts a new address', async () => {
  await shop.operator('PUT', '/api/operator/settings', { cod_fee: 10 });
  const cart = await at.cartOf([[B, 1]], await at.code({ free_delivery: true }));
  expect(cart).toMatchObject({
    discount: { amount: 0 },
    delivery: { standard: { total: { amount: 42 } } },
  });
  const placed = await at.place(cart, { expected_total: 52 });
  await shop.operator('PUT', '/api/operator/settings', { cod_fee: 0 });
  const { body } = await at.correct(placed, { address: { ...ADDRESS, emirate: 'Sharjah' } });
  for (const { data } of [placed, body])
    expect([data.delivery_fee, data.waived_fee, data.total].map(({ amount }) => amount)).toEqual([
      10, 15.75, 52,
    ]);
});

test('10,000 single-use codes are one entry, work once each, and are exported with their use', async () => {
  const terms = { percent_off: 10, max_uses_per_customer: 1 };
  const made = (more) => shop.operator('POST', COUPONS, { code: 'flyer', ...terms, ...more });
  for (const [field, bad] of [
    ['batch_size', 10_001],
    ['featured', true],
    ['code', '=A1'],
  ])
    expect(Object.keys((await made({ batch_size: 5, [field]: bad })).body.errors)).toEqual([field]);
  await made({ batch_size: 10_000 });
  const rows = async () =>
    (await shop.operator('GET', `${COUPONS}/FLYER/export`)).body
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.split(','));
  const codes = (await rows()).map(([code]) => code);
  expect(new Set(codes.filter((code) => /^FLYER-[2-9A-Z]{12}$/.test(code))).size).toBe(10_000);

  const [customer, cart] = [someone(), await at.cartOf([[A, 1]])];
  const { body: placed } = await order(customer, codes[0].toLowerCase());
  expect((await at.apply(cart, codes[0])).body.code).toBe('coupon_used_up');
  expect((await at.apply(cart, 'FLYER')).body.code).toBe('coupon_unknown');
  expect((await order(customer, codes[1])).body.message).toContain('has a limit for each customer');
  expect((await rows()).filter((row) => row[2] === 'Yes')).toEqual([
    [codes[0], `${shop.config.publicUrl}/?promo_code=${codes[0]}`, 'Yes'],
  ]);
  expect(await listed('FLYER')).toMatchObject({ batch_size: 10_000, uses: 1 });

  await at.cancel(placed);
  expect((await at.apply(cart, codes[0])).status).toBe(200);
  await shop.operator('PUT', `${COUPONS}/FLYER`, { ...terms, paused: true });
  expect((await at.apply(cart, codes[2])).body.code).toBe('coupon_paused');
});

test('the form is told of impossible and overlapping terms', async () => {
  const period = { starts_at: '2027-11-11T00:00:00+04:00', ends_at: '2027-11-12T00:00:00+04:00' };
  await shop.operator('POST', '/api/operator/promotions', {
    name: '11.11',
    percent_off: 20,
    ...period,
  });
  const remarks = async (terms) =>
    (await shop.operator('POST', `${COUPONS}/check`, terms)).body.data.remarks;
  expect(await remarks({ percent_off: 10, ends_on: '2027-11-10' })).toEqual([]);
  expect(await remarks({ percent_off: 10, ends_on: '2020-01-01' })).toEqual([
    expect.stringContaining('has passed'),
  ]);
  const terms = { amount_off: 5, min_total: 300, first_order_only: true, max_uses_per_customer: 2 };
  expect(await remarks({ ...terms, free_delivery: true, ends_on: '9999-12-31' })).toEqual(
    ['only one first order', 'free already', 'overlaps with 11.11'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});
