import { sql } from 'drizzle-orm';
import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { person } from '../../../testing/test-customers';
import { testServerUrl } from '../../../testing/test-database';
import { forkApi } from '../../../testing/test-process';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';
import { orders } from '../orders/order-tables';

// On PostgreSQL the callers are split between this process and a second API process.
// PGlite runs one transaction at a time, so there these show the rules and cannot show a race.
let shop, second, counters, at;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  counters = [at];
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  await at.settle();
  if (!testServerUrl) {
    process.stderr.write(
      'Left out: races between two API processes. They need PostgreSQL: set TEST_DATABASE_URL.\n',
    );
    return;
  }
  second = forkApi({
    AFIYA_SANDBOX: '1',
    AFIYA_CLOCK: shop.clock.now().toISOString(),
    AFIYA_DATA: shop.config.dataFolder,
    AFIYA_OPERATOR_TOKEN: OPERATOR_TOKEN,
    DATABASE_URL: shop.config.databaseUrl,
    PUBLIC_URL: shop.config.publicUrl,
  });
  counters.push(shopDriver(shop.through((await second.ready).origin)));
}, 120_000);
afterAll(async () => {
  await second?.stop('SIGTERM');
  await shop.close();
});

const atOnce = (items, work) =>
  Promise.all(items.map((item, index) => work(counters[index % counters.length], item)));
const times = (count, value?) => Array(count).fill(value);
const outcomes = (answers) =>
  answers.map(({ status, body }) => (status === 200 ? 'placed' : `${status} ${body.code}`)).sort();
const ordersOf = async (cart) =>
  (await shop.db.select().from(orders)).filter(({ cartUuid }) => cartUuid === cart.cart_uuid);
/** The second process's workers take jobs too, so the end is awaited, not assumed. */
async function until(isDone) {
  while (!(await isDone())) await at.settle();
}

test.each([1, 2, 3, 4])(
  'Place Order sent five times at once, by provider %i, makes one order',
  async (payment_provider) => {
    const A = await at.product('A');
    const cart = await at.cartOf([[A, 1]]);
    const placed = await atOnce(times(5), (driver) => driver.place(cart, { payment_provider }));
    expect(
      new Set(placed.map(({ data, redirect_url }) => `${data.reference_number} ${redirect_url}`))
        .size,
    ).toBe(1);
    expect([(await ordersOf(cart)).length, await at.stockOf(A)]).toEqual([1, 19]);
  },
);

test('one cart sent with every way to pay at once has one live order', async () => {
  const A = await at.product('A');
  const cart = await at.cartOf([[A, 1]]);
  await atOnce([2, 3, 4, 2, 1, 3], (driver, payment_provider) =>
    driver.checkout(cart, { payment_provider }),
  );
  expect((await ordersOf(cart)).filter(({ status }) => status !== 'cancelled')).toHaveLength(1);
  expect(await at.stockOf(A)).toBe(19);
});

test('twenty carts want the last A: one wins', async () => {
  const A = await at.product('A', { stock: 1 });
  const carts = await atOnce(times(20), (driver) => driver.cartOf([[A, 1]]));
  const answers = await atOnce(carts, (driver, cart) =>
    driver.checkout(cart, { payment_provider: 2 }),
  );
  expect(outcomes(answers)).toEqual([...times(19, '409 out_of_stock'), 'placed']);
  expect(await at.stockOf(A)).toBe(0);
});

test("ten carts want a code's last use: one wins, and the others are told", async () => {
  const code = await at.code({ percent_off: 10, max_uses: 1 });
  const carts = [];
  // Each has its own product, so that no lock on stock puts them in line.
  while (carts.length < 10) carts.push(await at.cartOf([[await at.product('A'), 1]], code));
  const answers = await atOnce(carts, (driver, cart) => driver.checkout(cart));
  expect(outcomes(answers)).toEqual([...times(9, '409 total_changed'), 'placed']);
  expect(answers.find(({ status }) => status === 409).body.message).toContain('has been used up');
});

/** Each has its own product, and pays by card, so that neither stock nor cash puts them in line. */
async function race(codes, customerOf) {
  const carts = [];
  for (const code of codes) carts.push(await at.cartOf([[await at.product('A'), 1]], code));
  return atOnce(carts, (driver, cart) =>
    driver.checkout(cart, { payment_provider: 2, ...(customerOf && { customer: customerOf() }) }),
  );
}

test('eight carts of one phone want a code that each customer has twice: two win', async () => {
  const code = await at.code({ percent_off: 10, max_uses_per_customer: 2 });
  const answers = await race(times(8, code), () => ({ ...person(), phone_number: '055 000 0001' }));
  expect(outcomes(answers)).toEqual([...times(6, '409 total_changed'), 'placed', 'placed']);
});

test('one mailbox sends eight first orders, each with another code: one wins', async () => {
  const codes = await Promise.all(
    times(8).map(() => at.code({ percent_off: 10, first_order_only: true })),
  );
  let count = 0;
  const answers = await race(codes, () => ({
    ...person(`first+${(count += 1)}@example.com`),
    phone_number: `055 000 010${count}`,
  }));
  expect(outcomes(answers)).toEqual([...times(7, '409 total_changed'), 'placed']);
});

test('eight carts want two single-use codes: each is used once', async () => {
  const batch = await at.code({ percent_off: 10, batch_size: 3 });
  const { body } = await shop.operator('GET', `/api/operator/coupons/${batch}/export`);
  const [one, two] = body.match(/^CODE[\w-]+/gm);
  const answers = await race([...times(4, one), ...times(4, two)], null);
  expect(answers.flatMap(({ body }) => body.data?.coupon_code ?? [])).toEqual([one, two]);
});

test('eight carts want the last two gifts: two get one, and the others are told', async () => {
  const variant_id = await at.product('B', { stock: 2 });
  const { body } = await shop.operator('POST', '/api/operator/gifts', {
    variant_id,
    min_total: 50,
  });
  const answers = await race(times(8), null);
  await shop.operator('DELETE', `/api/operator/gifts/${body.data.id}`);
  const told = answers.filter(({ body }) => body.message?.includes('Your total is the same'));
  const given = answers.filter(({ body }) => body.data?.gift_worth);
  expect([told.length, given.length, await at.stockOf(variant_id)]).toEqual([6, 2, 0]);
});

test('carts that hold the same goods in opposite orders all go through, with gapless invoices', async () => {
  const lines = [
    [await at.product('A'), 1],
    [await at.product('B'), 1],
    [await at.product('C'), 1],
  ];
  const carts = await Promise.all(
    times(12).map((_, index) => at.cartOf(index % 3 ? lines : lines.toReversed())),
  );
  const placed = await atOnce(carts, (driver, cart) => driver.place(cart));
  const numbers = placed
    .map(({ data }) => Number(data.documents[0].number.slice(4)))
    .sort((a, b) => a - b);
  expect(numbers).toEqual(numbers.map((_, index) => numbers[0] + index));
  expect(await at.stockOf(lines[1][0])).toBe(8);
});

describe.each([2, 3, 4])('provider %i', (payment_provider) => {
  test('three webhooks and the return together make one payment, e-mail, stock movement and purchase event', async () => {
    const A = await at.product('A');
    const placed = await at.place(await at.cartOf([[A, 1]]), { payment_provider });
    await at.faults({ webhooks: 'reorder' });
    const exit = await at.choose(placed, 'pay');
    const [, ...landings] = await Promise.all([
      at.faults({ webhook_repeats: 2 }),
      ...counters.map((driver) => driver.follow(exit)),
    ]);
    await at.faults({});
    await at.settle();

    const { reference_number } = placed.data;
    expect(new Set(landings)).toEqual(
      new Set([`/checkout/order-confirmation?reference=${reference_number}`]),
    );
    const order = await at.reread(placed);
    expect([
      order.timeline.length,
      order.documents.length,
      (await at.mailOf(placed)).length,
      await at.stockOf(A),
    ]).toEqual([2, 1, 1, 19]);
    const claims = await atOnce(times(4), (driver) => driver.claimPurchase(placed));
    expect(claims.filter(({ body }) => body.first)).toHaveLength(1);
  });

  test('four cancellations together return stock and money once', async () => {
    const A = await at.product('A');
    const placed = await at.place(await at.cartOf([[A, 1]]), { payment_provider });
    await at.follow(await at.choose(placed, 'pay'));
    await atOnce(times(4), (driver) => driver.cancel(placed));
    await until(async () => (await at.reread(placed)).payment.status === 'refunded');
    const { captures, refunds } = await at.atProvider(placed);
    expect(refunds.map(({ amount }) => amount)).toEqual(captures.map(({ amount }) => amount));
    expect([await at.stockOf(A), (await at.mailOf(placed)).length]).toEqual([20, 3]);
  });
});

// PGlite's one connection cannot hold a lock while it answers.
(testServerUrl ? test : test.skip)(
  'a shopper who is too late is told so without queueing for the stock',
  async () => {
    const A = await at.product('A', { stock: 1 });
    const [first, late] = [await at.cartOf([[A, 1]]), await at.cartOf([[A, 1]])];
    await at.place(first);
    const answer = await shop.db.transaction(async (tx) => {
      await tx.execute(sql`select from variants where id = ${A} for update`);
      return at.checkout(late);
    });
    expect(outcomes([answer])).toEqual(['409 out_of_stock']);
  },
);
