import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { gifts } from './gift-tables';

let shop, at, A;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  A = await at.product('A', { stock: 500 });
});
afterEach(() => shop.db.delete(gifts));
afterAll(() => shop.close());

const GIFTS = '/api/operator/gifts';

/** B, at 42.00. */
async function giftFrom(min_total, stock = 20, more = {}) {
  const variant_id = await at.product('B', { stock });
  await shop.operator('POST', GIFTS, { variant_id, min_total, ...more });
  return variant_id;
}
const setQuantity = async ({ cart_uuid: cart }, quantity) =>
  (
    await shop.request('PUT', '/api/cart/quantity', {
      body: { cart, product_variant_id: A, quantity },
    })
  ).body;
const amounts = (of, ...names) => names.map((name) => of[name]?.amount);
const itemsOf = ({ items }) =>
  items.map((item) => [item.variant.id, item.quantity, item.total.amount]);

test('the cart says how much more earns it, adds it, and takes it out', async () => {
  const [small, large] = [await giftFrom(210), await giftFrom(400)];
  await giftFrom(1, 20, { starts_on: '2999-01-01' });
  const cart = await at.cartOf([[A, 1]]);
  expect([cart.gift, cart.next_gift.remaining.amount]).toEqual([undefined, 105]);
  const earned = await setQuantity(cart, 2);
  expect([
    earned.gift.variant.id,
    earned.cart_items.length,
    earned.next_gift.remaining.amount,
  ]).toEqual([small, 1, 190]);
  expect(amounts(earned, 'subtotal', 'discount', 'total')).toEqual([210, 0, 210]);
  expect(await setQuantity(cart, 4)).toMatchObject({
    gift: { variant: { id: large } },
    notices: [],
  });
  await setQuantity(cart, 2);
  const { body: coded } = await at.apply(cart, await at.code());
  expect([coded.gift, coded.notices.map(({ code }) => code)]).toEqual([
    undefined,
    ['gift_min_total'],
  ]);
  expect((await at.getCart(cart)).body.notices).toEqual([]);
});

test.each([1, 2, 3, 4])(
  'by provider %i, it is on the order and invoice at no charge',
  async (payment_provider) => {
    const B = await giftFrom(100);
    const placed = await at.place(await at.cartOf([[A, 1]]), { payment_provider });
    if (placed.redirect_url) await at.follow(await at.choose(placed, 'pay'));
    await at.settle();
    const order = await at.reread(placed);
    expect([order.status, itemsOf(order), await at.stockOf(B)]).toEqual([
      'placed',
      [
        [A, 1, 105],
        [B, 1, 0],
      ],
      19,
    ]);
    expect(amounts(order, 'subtotal', 'discount', 'gift_worth', 'total')).toEqual([
      147, 42, 42, 120.75,
    ]);
    expect((await at.documentsOf(placed))[0].lines[1]).toMatchObject({ discount: 4200, total: 0 });
    const [{ text }] = await at.mailOf(placed);
    expect([text.includes('Free gift'), text.includes('Discount')]).toEqual([true, false]);
    await at.cancel(placed);
    expect(await at.stockOf(B)).toBe(20);
  },
);

test('a shopper who also buys the variant has one line, and is refunded what they paid', async () => {
  const B = await giftFrom(100, 2);
  expect(
    (
      await at.cartOf([
        [A, 1],
        [B, 2],
      ])
    ).gift,
  ).toBeUndefined();
  const placed = await at.place(
    await at.cartOf([
      [A, 1],
      [B, 1],
    ]),
  );
  expect([itemsOf(placed.data), await at.stockOf(B)]).toEqual([
    [
      [A, 1, 105],
      [B, 2, 42],
    ],
    0,
  ]);
  await at.deliver(placed);
  const { body } = await at.refund(placed, {
    lines: [{ variant_id: B, quantity: 1 }],
    paid_back: { by: 'cash' },
  });
  expect(body.data.payment.refunded.amount).toBe(42);
});

test('when its last unit goes first, the shopper is told once, and pays the same', async () => {
  await giftFrom(100, 1);
  const [first, late] = [await at.cartOf([[A, 1]]), await at.cartOf([[A, 1]])];
  // An unpaid order holds the unit, also for its own cart's next try.
  await at.place(first, { payment_provider: 2 });
  expect((await at.checkout(late)).body).toEqual({
    code: 'out_of_stock',
    message:
      'We have no more of B to give as a free gift. Your total is the same. Please place your order again',
  });
  const { data } = await at.place(late);
  expect([itemsOf(data), data.total.amount]).toEqual([[[A, 1, 105]], 120.75]);
  expect((await at.place(first)).data.gift_worth.amount).toBe(42);
});

test('a correction keeps it free, and no order is left with only the gift to send', async () => {
  const B = await giftFrom(200);
  const placed = await at.place(await at.cartOf([[A, 2]]), {
    payment_provider: 2,
    delivery_method: 'express',
  });
  await at.follow(await at.choose(placed, 'pay'));
  const correct = (...lines) =>
    at.correct(placed, {
      lines: lines.map(([variant_id, quantity]) => ({ variant_id, quantity })),
    });
  expect(itemsOf((await correct([A, 1], [B, 2])).body.data)).toEqual([
    [A, 1, 105],
    [B, 2, 42],
  ]);
  expect(itemsOf((await correct([B, 1])).body.data)).toEqual([
    [A, 1, 105],
    [B, 1, 0],
  ]);
  expect((await correct([A, 0])).body.message).toContain('nothing to send');
  const { body } = await at.refund(placed, { lines: [{ variant_id: A, quantity: 1 }] });
  expect([body.data.status, await at.stockOf(B)]).toEqual(['cancelled', 20]);
});

test('a reorder leaves it out, and a return of it refunds nothing', async () => {
  const B = await giftFrom(100);
  const { token, call } = await withCustomers(shop).register();
  const placed = await at.place(await at.cartOf([[A, 1]]), {}, token);
  const { reference_number: reference } = placed.data;
  const { body } = await call('GET', `/api/reorder/${reference}`);
  expect([body.data.items.length, body.data.changes]).toEqual([1, []]);
  await at.deliver(placed);
  await call('POST', `/api/orders/${reference}/returns`, {
    lines: [{ variant_id: B, quantity: 1 }],
    reason: 'Unwanted',
  });
  for (const step of [
    { step: 'approve' },
    { step: 'receive', lines: [{ variant_id: B, sellable: 1, written_off: 0 }] },
    { step: 'refund' },
  ])
    await shop.operator('POST', `/api/operator/orders/${reference}/returns/1`, step);
  expect([(await at.reread(placed)).returns[0].refunded.amount, await at.stockOf(B)]).toEqual([
    0, 20,
  ]);
});

test('an order that staff take earns it too', async () => {
  const B = await giftFrom(100);
  const quote = async (more) =>
    (
      await shop.operator('POST', '/api/operator/orders/quote', {
        ...{
          items: [{ variant_id: A, quantity: 1 }],
          delivery_method: 'pickup',
          payment: 'cash',
          ...more,
        },
      })
    ).body.data;
  expect(itemsOf(await quote({ amount_off: 5 }))).toEqual([
    [A, 1, 100],
    [B, 1, 0],
  ]);
  expect(itemsOf(await quote({ amount_off: 6 }))).toEqual([[A, 1, 99]]);
});

test('the form is told of other gifts, and of terms that cannot hold', async () => {
  await giftFrom(100, 20, { ends_on: '2027-06-30' });
  const variant_id = await at.product('C', { stock: 0 });
  const remarks = async (terms) =>
    (
      await shop.operator('POST', `${GIFTS}/check`, {
        terms: { variant_id, min_total: 100, ...terms },
      })
    ).body.data.remarks;
  expect(await remarks({})).toEqual([
    expect.stringContaining('out of stock'),
    expect.stringContaining('the same total'),
  ]);
  expect(await remarks({ starts_on: '2027-07-01' })).toHaveLength(1);
  const { body } = await shop.operator('POST', GIFTS, { variant_id: 999_999, min_total: 100 });
  expect(Object.keys(body.errors)).toEqual(['variant_id']);
});
