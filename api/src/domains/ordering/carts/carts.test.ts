import { randomUUID } from 'node:crypto';
import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';

let shop, at;
beforeAll(async () => {
  shop = await openTestShop();
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  shop.routes.identifyWith(async (token) =>
    /^customer-\d+$/.test(token)
      ? { kind: 'customer', customerId: Number(token.slice(9)), role: null }
      : null,
  );
});
afterAll(() => shop.close());

const post = (url, body, token?) => shop.request('POST', url, { body, token });
const quantities = (cart) => cart.cart_items.map((item) => [item.product.name, item.quantity]);
const setQuantity = (cart, id, quantity) =>
  shop.request('PUT', '/api/cart/quantity', {
    body: { cart: cart.cart_uuid, product_variant_id: id, quantity },
  });
const WITH_OFFER = 'Discount codes cannot be applied when Buy 1 Get 1 items are in your cart';

test('an item has the net price and VAT of one unit, and totals include VAT', async () => {
  const C = await at.product('C');
  const cart = await at.cartOf([
    [C, 4],
    [C, 6],
  ]);
  expect(cart).toMatchObject({
    cart_items: [
      {
        quantity: 10,
        price: { amount: 10.1, currency: 'AED' },
        vat: { amount: 0.51 },
        variant: { id: C, stock: 20 },
        product: { name: 'C', brand_name: 'Example' },
        discounted_by_event: false,
      },
    ],
    subtotal: { amount: 106.1 },
    total: { amount: 106.1 },
    vat: { amount: 5.05 },
    coupon_code: null,
    delivery: { standard: { total: { amount: 121.85 }, vat: { amount: 5.8 } } },
  });
  expect((await at.getCart(cart)).body).toEqual(cart);
});

test('a quantity is absolute, and 0 or less removes the line', async () => {
  const [A, B, C] = [await at.product('A'), await at.product('B'), await at.product('C')];
  const cart = await at.cartOf([
    [A, 1],
    [B, 1],
    [C, 1],
  ]);
  expect(quantities((await setQuantity(cart, A, 3)).body)).toEqual([
    ['A', 3],
    ['B', 1],
    ['C', 1],
  ]);
  await setQuantity(cart, A, -1);
  const { body } = await shop.request('DELETE', '/api/cart/remove', {
    body: { cart: cart.cart_uuid, product_variant_id: C },
  });
  expect(quantities(body)).toEqual([['B', 1]]);
});

test.each([0, -1, 1.5, 1000, '2', null])('an add of %j is refused', async (quantity) => {
  const { status, body } = await at.add(null, 1, quantity);
  expect([status, Object.keys(body.errors)]).toEqual([422, ['quantity']]);
});

test('an unknown or sold-out variant is refused, with the reason', async () => {
  expect((await at.add(null, 2_000_000_000)).body.code).toBe('variant_not_found');
  expect((await at.add(null, 1e18)).status).toBe(422);
  expect((await at.add(null, await at.product('A', { stock: 0 }))).body).toEqual({
    code: 'out_of_stock',
    message: 'A is out of stock',
  });
});

test.each(['not-a-uuid', randomUUID(), ''])(
  'the stale cart "%s" just starts a new one',
  async (uuid) => {
    const { body } = await at.add(uuid, await at.product('A'));
    expect(body.cart_uuid).not.toBe(uuid);
    expect(quantities(body)).toEqual([['A', 1]]);
    expect((await shop.request('GET', `/api/cart/${uuid}`)).status).toBe(404);
  },
);

test('a retried add does not add twice, even when it started the cart', async () => {
  const body = {
    product_variant_id: await at.product('B'),
    quantity: 1,
    idempotency_key: randomUUID(),
  };
  const carts = await Promise.all(
    [1, 2, 3].map(async () => (await post('/api/cart/add', body)).body),
  );
  expect(new Set(carts.map((cart) => cart.cart_uuid)).size).toBe(1);
  expect(carts.map(quantities)).toEqual(Array(3).fill([['B', 1]]));
});

test('adds that race are all counted', async () => {
  const B = await at.product('B');
  const cart = await at.cartOf([[B, 1]]);
  await Promise.all(Array.from({ length: 8 }, () => at.add(cart.cart_uuid, B)));
  expect(quantities((await at.getCart(cart)).body)).toEqual([['B', 9]]);
});

test('sold-out lines go and quantities are cut to stock, each announced once', async () => {
  const [A, B] = [await at.product('A'), await at.product('B')];
  const cart = await at.cartOf([
    [A, 1],
    [B, 5],
  ]);
  await at.patch(A, { stock: 0 });
  await at.patch(B, { stock: 2 });
  const { body } = await at.getCart(cart);
  expect(quantities(body)).toEqual([['B', 2]]);
  expect(body.notices.map((notice) => notice.message)).toEqual([
    'A is out of stock, so we took it out of your cart',
    'Only 2 of B are available',
  ]);
  expect((await at.getCart(cart)).body.notices).toEqual([]);
});

test('uncounted stock is 999, which is also the most of a line', async () => {
  const A = await at.product('A', { counted: false, stock: undefined });
  const cart = await at.cartOf([
    [A, 999],
    [A, 5],
  ]);
  expect(cart.cart_items).toMatchObject([{ quantity: 999, variant: { stock: 999 } }]);
});

describe('codes', () => {
  test('case and surrounding spaces do not matter, and removing one restores the price', async () => {
    const TEN = await at.code();
    const cart = await at.cartOf([[await at.product('A'), 2]], ` ${TEN.toLowerCase()} `);
    expect(cart).toMatchObject({
      coupon_code: TEN,
      total: { amount: 189 },
      delivery: { standard: { remaining_for_free: { amount: 11 }, total: { amount: 204.75 } } },
    });
    expect(
      (await post('/api/coupon/remove', { cart_uuid: cart.cart_uuid })).body.total.amount,
    ).toBe(210);
  });

  test.each([
    [{ min_total: 200 }, /needs a cart of AED 200.00 or more$/],
    [{ starts_on: '2027-11-11' }, /starts on 11 Nov 2027$/],
    [{ ends_on: '2027-02-28' }, /expired on 28 Feb 2027$/],
  ])(
    'one with %j is refused with the reason, and is not featured unless it works today',
    async (terms, reason) => {
      const code = await at.code({ percent_off: 10, featured: true, ...terms });
      const { status, body } = await at.apply(await at.cartOf([[await at.product('A'), 1]]), code);
      expect([status, body.message]).toEqual([422, expect.stringMatching(reason)]);
      const featured = (await shop.request('GET', '/api/coupon')).body.data.map(
        (each) => each.code,
      );
      expect(featured.includes(code)).toBe('min_total' in terms);
    },
  );

  test('applying needs a cart and a known code, and a refusal leaves the earlier code', async () => {
    const TEN = await at.code();
    const cart = await at.cartOf([[await at.product('A'), 1]], TEN);
    for (const body of [
      {},
      { coupon_code: TEN },
      { cart_uuid: cart.cart_uuid, coupon_code: ' ' },
    ]) {
      expect((await post('/api/coupon/apply', body)).body.message).toBe(
        'Invalid cart or promo code',
      );
    }
    expect((await at.apply(cart, 'NOPE')).body.message).toBe('We do not have the code NOPE');
    expect((await at.getCart(cart)).body.coupon_code).toBe(TEN);
  });

  test('one is dropped, with the reason, when the cart falls below its minimum', async () => {
    const A = await at.product('A');
    const cart = await at.cartOf([[A, 2]], await at.code({ amount_off: 10, min_total: 200 }));
    expect((await setQuantity(cart, A, 1)).body).toMatchObject({
      coupon_code: null,
      total: { amount: 105 },
      notices: [{ code: 'coupon_min_total' }],
    });
  });

  test('Buy 1 Get 1 excludes a code, whichever came first', async () => {
    const [A, B, TEN] = [
      await at.product('A', { buyOneGetOne: true }),
      await at.product('B'),
      await at.code(),
    ];
    const codeFirst = await at.cartOf([[B, 1]], TEN);
    expect((await at.add(codeFirst.cart_uuid, A, 2)).body).toMatchObject({
      total: { amount: 147 },
      coupon_code: null,
      notices: [{ message: WITH_OFFER }],
    });
    const offerFirst = await at.cartOf([
      [A, 2],
      [B, 1],
    ]);
    expect((await at.apply(offerFirst, TEN)).body.message).toBe(WITH_OFFER);
    expect((await at.getCart(offerFirst)).body).toMatchObject({
      total: { amount: 147 },
      coupon_code: null,
    });
  });

  test.each([
    {},
    { percent_off: 10, amount_off: 5 },
    { percent_off: 101 },
    { percent_off: 10, starts_on: '2027-02-30' },
    { percent_off: 10, starts_on: '0000-01-01' },
    { percent_off: 10, starts_on: '2027-03-02', ends_on: '2027-03-01' },
  ])('the operator cannot create one with %j', async (terms) => {
    expect(
      (await shop.operator('POST', '/api/operator/coupons', { code: 'X', ...terms })).status,
    ).toBe(422);
  });

  test('a code cannot be created twice', async () => {
    const code = (await at.code()).toLowerCase();
    expect(
      (await shop.operator('POST', '/api/operator/coupons', { code, amount_off: 1 })).body.code,
    ).toBe('coupon_exists');
  });
});

describe('signing in', () => {
  test("joins the carts with the guest's quantity winning, however often it is done", async () => {
    const [A, B] = [await at.product('A', { stock: 3 }), await at.product('B')];
    const own = (await post('/api/cart/add', { product_variant_id: A, quantity: 1 }, 'customer-1'))
      .body;
    const { cart_uuid } = await at.cartOf([
      [A, 2],
      [B, 1],
    ]);
    for (const sent of [{ cart_uuid }, { cart_uuid }, {}]) {
      const { body } = await post('/api/cart/join', sent, 'customer-1');
      expect([body.cart_uuid, quantities(body)]).toEqual([
        own.cart_uuid,
        [
          ['A', 2],
          ['B', 1],
        ],
      ]);
    }
  });

  test("makes a guest's cart the account's when it had none", async () => {
    const { cart_uuid } = await at.cartOf([[await at.product('A'), 2]]);
    await post('/api/cart/join', { cart_uuid }, 'customer-4');
    expect((await post('/api/cart/join', {}, 'customer-4')).body.cart_uuid).toBe(cart_uuid);
  });

  test("never takes another customer's cart", async () => {
    const theirs = (
      await post(
        '/api/cart/add',
        { product_variant_id: await at.product('A'), quantity: 1 },
        'customer-2',
      )
    ).body;
    expect(
      (await post('/api/cart/join', { cart_uuid: theirs.cart_uuid }, 'customer-3')).body.cart_items,
    ).toEqual([]);
    expect((await at.getCart(theirs)).status).toBe(200);
  });
});

test('outside the sandbox, with no keys, cash is the only way to pay and the outbox is closed', async () => {
  const cart = await at.cartOf([[await at.product('A'), 1]]);
  const options = await post('/api/checkout/payment-options', {
    cart_uuid: cart.cart_uuid,
    delivery_method: 'pickup',
  });
  expect(options.body.data.map((option) => option.provider)).toEqual([1]);
  expect((await at.checkout(cart, { payment_provider: 2 })).body.code).toBe('provider_not_offered');
  expect((await shop.operator('GET', '/api/operator/mail')).status).toBe(404);
  expect(shop.routes.all.filter(({ path }) => path.includes('sandbox'))).toEqual([]);
});
