import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';

let shop, at, item;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  item = await at.product('D', { price: 100_000, stock: 500 });
});
afterAll(() => shop.close());

let count = 0;
function buyer(details = {}) {
  count += 1;
  const phone_number = `0501234${100 + count}`;
  return {
    first_name: 'Test',
    last_name: 'Shopper',
    email: `${count}@example.com`,
    phone_number,
    ...details,
  };
}
const order = async (thousands, customer, payment_provider = 1) =>
  at.checkout(await at.cartOf([[item, thousands]]), { customer, payment_provider });

test('one cash order is at most AED 5,000, and the other ways to pay stay open', async () => {
  const cart = await at.cartOf([[item, 6]]);
  const refusal = expect.stringContaining('up to AED 5,000.00');
  expect((await at.checkout(cart, { customer: buyer() })).body).toMatchObject({
    code: 'cash_limit',
    errors: { payment_provider: [refusal] },
  });
  expect(await at.stockOf(item)).toBe(500);
  const { body } = await shop.request('POST', '/api/checkout/payment-options', {
    body: { cart_uuid: cart.cart_uuid, delivery_method: 'standard' },
  });
  const refusalOf = (id) => body.data.find(({ provider }) => provider === id).refusal;
  expect([refusalOf(1), refusalOf(2)]).toEqual([refusal, null]);
  expect((await at.checkout(cart, { customer: buyer(), payment_provider: 2 })).status).toBe(200);
});

test.each([
  [
    'phone',
    ['0559876543', '+971 55 987 6543', '٠٥٥٩٨٧٦٥٤٣'].map((phone_number) => ({ phone_number })),
  ],
  [
    'mailbox',
    ['one@example.com', 'ONE+2@example.com', 'one+3@example.com'].map((email) => ({ email })),
  ],
])('the undelivered cash orders of one %s come to at most twice that', async (_, [a, b, c]) => {
  const first = await order(5, buyer(a));
  expect((await order(5, buyer(b))).status).toBe(200);
  expect((await order(1, buyer(c))).body.message).toContain('AED 10,000.00');
  for (const status of ['packed', 'dispatched', 'delivered'])
    await at.setStatus(first.body, status);
  expect((await order(1, buyer(c))).status).toBe(200);
});

test('orders that race share one ceiling', async () => {
  const customer = buyer();
  const others = [
    await at.product('D', { price: 500_000 }),
    await at.product('D', { price: 500_000 }),
  ];
  const carts = await Promise.all(
    [[item, 5], ...others.map((id) => [id, 1])].map((line) => at.cartOf([line])),
  );
  const answers = await Promise.all(carts.map((cart) => at.checkout(cart, { customer })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 422]);
});

test('Today flags three cash orders from one source, for a day', async () => {
  const rushes = async () => (await shop.operator('GET', '/api/operator/today')).body.cash_rushes;
  shop.advance(25 * 60);
  const references: string[] = [];
  for (const times of [1, 2, 3]) {
    expect([times, await rushes()]).toEqual([times, []]);
    references.push((await order(1, buyer())).body.data.reference_number);
  }
  expect(await rushes()).toMatchObject([
    { source: 'network', references, total: { amount: 3000 } },
  ]);

  shop.advance(25 * 60);
  await shop.jobs.sweepNow('forget-order-networks');
  expect(await rushes()).toEqual([]);
  expect(
    (await shop.database.run('select 1 from orders where network_hash is not null')).rows,
  ).toEqual([]);
});

test('the merchant sets the ceiling, and 0 turns cash off', async () => {
  await shop.operator('PUT', '/api/operator/settings', { cod_max_total: 7000 });
  expect((await order(7, buyer())).status).toBe(200);
  await shop.operator('PUT', '/api/operator/settings', { cod_max_total: 0 });
  expect((await order(1, buyer())).body.message).toContain('not offered');
});

test('a buyer with over AED 50,000 waiting for payment can hold no more, and others can', async () => {
  const customer = buyer();
  expect((await order(51, customer, 2)).status).toBe(200);
  const stock = await at.stockOf(item);
  for (const same of [{ email: customer.email }, { phone_number: customer.phone_number }])
    expect((await order(1, buyer(same), 2)).body.code).toBe('unpaid_limit');
  expect(await at.stockOf(item)).toBe(stock);
  expect((await order(1, buyer(), 2)).status).toBe(200);
});
