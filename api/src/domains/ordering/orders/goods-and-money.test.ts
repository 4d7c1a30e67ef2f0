import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';

const [CASH, STRIPE, TAMARA, TABBY] = [1, 2, 3, 4];

let shop, at;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  await at.settle();
});
afterEach(() => at.faults({}).then(at.settle));
afterAll(() => shop.close());

async function buy(lines, payment_provider = STRIPE, delivery_method = 'standard') {
  const placed = await at.place(await at.cartOf(lines), { payment_provider, delivery_method });
  if (placed.redirect_url) await at.follow(await at.choose(placed, 'pay'));
  await at.settle();
  return placed;
}
async function move(placed, ...statuses) {
  for (const status of statuses) expect((await at.setStatus(placed, status)).status).toBe(200);
}
const units = (variant_id, quantity) => [{ variant_id, quantity }];
const act = ({ data }, path, body = {}) =>
  shop.operator('POST', `/api/operator/orders/${data.reference_number}/${path}`, body);
const laterMail = async (placed) => (await at.mailOf(placed)).slice(1);
const listedIn = async (queue, { data }) =>
  (await shop.operator('GET', `/api/operator/orders?queue=${queue}&q=${data.reference_number}`))
    .body.data[0];
const problemOf = async ({ data }) =>
  (await shop.operator('GET', '/api/operator/today')).body.payment_problems.data.find(
    (order) => order.reference_number === data.reference_number,
  )?.handling.payment_problem;
const amounts = (movements = []) => movements.map(({ amount }) => amount);

describe.each([
  ['Stripe', STRIPE],
  ['Tamara', TAMARA],
  ['Tabby', TABBY],
])('paid through %s', (_, provider) => {
  test.each([
    ['by amount', (placed) => at.refund(placed, { amount: 120.75 })],
    [
      'by lines',
      (placed, A) => at.refund(placed, { lines: units(A, 1), delivery: true, restock: true }),
    ],
    ['in the dashboard', (placed) => at.refundInDashboard(placed, 120.75)],
  ])(
    'an order refunded in full %s before dispatch is cancelled, with one e-mail',
    async (_, refund) => {
      const A = await at.product('A');
      const placed = await buy([[A, 1]], provider);
      await move(placed, 'packed');
      await refund(placed, A);
      expect(await at.settle()).toEqual([]);

      expect(await at.reread(placed)).toMatchObject({
        status: 'cancelled',
        payment: { status: 'refunded' },
        documents: [{ kind: 'invoice' }, { kind: 'credit_note' }],
      });
      expect(await listedIn('to_send', placed)).toBeUndefined();
      expect((await at.setStatus(placed, 'dispatched')).status).toBe(409);
      expect(await at.stockOf(A)).toBe(20);
      expect(await laterMail(placed)).toMatchObject([
        {
          subject: expect.stringContaining('is cancelled'),
          text: expect.stringContaining('120.75'),
        },
      ]);
    },
  );

  test('a dashboard refund whose webhook is lost still stops the parcel', async () => {
    const placed = await buy([[await at.product('A'), 1]], provider);
    await move(placed, 'packed');
    await at.faults({ webhooks: 'drop' });
    await at.refundInDashboard(placed, 120.75);
    expect((await at.setStatus(placed, 'dispatched')).status).toBe(409);
    expect((await at.reread(placed)).status).toBe('cancelled');
  });

  test('a refund that is refused waits on Today, until a retry makes it once', async () => {
    const placed = await buy([[await at.product('A'), 1]], provider);
    await at.faults({ calls: 'refuse' });
    await at.refund(placed, { amount: 20 });
    expect(await at.settle()).toEqual([]);
    const problem = {
      step: 'refund',
      amount: { amount: 20 },
      reason: expect.stringMatching(/disputed/),
      is_refused: true,
    };
    expect(await problemOf(placed)).toMatchObject(problem);
    expect((await act(placed, 'payment/retry')).body.data.handling.payment_problem).toMatchObject(
      problem,
    );
    expect(await laterMail(placed)).toEqual([]);

    await at.faults({});
    expect((await act(placed, 'payment/retry')).body.data.payment.refunded.amount).toBe(20);
    expect((await act(placed, 'payment/retry')).body.code).toBe('nothing_to_settle');
    await at.settle();
    const { refunds, cancels } = await at.atProvider(placed);
    expect([await problemOf(placed), [...amounts(refunds), ...amounts(cancels)]]).toEqual([
      undefined,
      [2000],
    ]);
  });
});

describe('goods', () => {
  test('units refunded with no restocking stay out of stock when the order is cancelled', async () => {
    const [A, B] = [await at.product('A', { stock: 118 }), await at.product('B')];
    const placed = await buy([
      [A, 2],
      [B, 1],
    ]);
    await at.refund(placed, { lines: units(A, 2) });
    await move(placed, 'cancelled');
    expect([await at.stockOf(A), await at.stockOf(B)]).toEqual([116, 20]);

    expect((await act(placed, 'restock', { lines: units(A, 2) })).status).toBe(200);
    expect((await act(placed, 'restock', { lines: units(A, 1) })).status).toBe(422);
    expect(await at.stockOf(A)).toBe(118);
  });

  test.each([
    ['the line', 10, (id) => ({ lines: units(id, 1), restock: true })],
    ['all that is left', 10, () => ({ restock: true })],
    ['the line, with no money left', 50, (id) => ({ lines: units(id, 1), restock: true })],
    ['all, with no money left', 50, () => ({ restock: true })],
  ])('after a refund of an amount, %s can be taken back', async (_, amount, rest) => {
    const item = await at.product('D', { price: 5000, stock: 10 });
    const placed = await buy([[item, 1]], CASH, 'pickup');
    await move(placed, 'packed', 'ready_for_pickup', 'delivered');
    await at.refund(placed, { amount });
    expect((await at.refund(placed, rest(item))).body.data.payment.refunded.amount).toBe(50);
    expect((await at.refund(placed, rest(item))).status).toBeGreaterThanOrEqual(400);
    expect(await at.stockOf(item)).toBe(10);
  });

  test('restocking with a part of the money needs the items named', async () => {
    const placed = await buy([[await at.product('A'), 1]]);
    const { status, body } = await at.refund(placed, { amount: 5, restock: true });
    expect([status, Object.keys(body.errors)]).toEqual([422, ['restock']]);
  });

  test('refunding the last goods of an unsent order returns the fee too, and cancels it', async () => {
    const A = await at.product('A');
    const placed = await buy([[A, 1]]);
    await at.refund(placed, { lines: units(A, 1), restock: true });
    await at.settle();
    expect(await at.reread(placed)).toMatchObject({
      status: 'cancelled',
      payment: { refunded: { amount: 120.75 } },
    });
    expect(await at.stockOf(A)).toBe(20);
  });

  test('goods that come back join a stock that has been counted since they were sold', async () => {
    const A = await at.product('A', { counted: false, stock: undefined });
    const placed = await buy([[A, 2]]);
    await move(placed, 'packed', 'dispatched', 'delivered');
    await at.patch(A, { stock: 0 });
    await at.refund(placed, { lines: units(A, 2), restock: true });
    expect(await at.stockOf(A)).toBe(2);
  });

  test('an item that was refunded before dispatch is not offered for rating', async () => {
    const [A, B] = [await at.product('A'), await at.product('B')];
    const placed = await buy([
      [A, 1],
      [B, 1],
    ]);
    await at.refund(placed, { lines: units(A, 1), restock: true });
    await move(placed, 'packed', 'dispatched', 'delivered');
    const { body } = await shop.request(
      'GET',
      `/api/ratings?order=${placed.data.reference_number}&token=${placed.order_token}`,
    );
    expect(body.data.map(({ product }) => product.name)).toEqual(['B']);
  });

  test('packing can be undone, and the shopper can then cancel', async () => {
    const placed = await buy([[await at.product('A'), 1]], CASH);
    await move(placed, 'packed', 'placed');
    expect(await at.reread(placed)).toMatchObject({
      can_cancel: true,
      timeline: [{ status: 'placed' }],
    });
  });
});

describe('money', () => {
  test('a refund that is changed after its answer was lost is refused, with the first', async () => {
    const placed = await buy([[await at.product('A'), 1]]);
    const idempotency_key = 'the-answer-was-lost';
    await at.refund(placed, { amount: 10, idempotency_key });
    const { status, body } = await at.refund(placed, { amount: 100, idempotency_key });
    expect([status, amounts(amounts(body.first_answer.data.handling.refunds))]).toEqual([
      409,
      [10],
    ]);
  });

  test('a part refund before a Tamara capture cancels that part, and the rest is captured on dispatch', async () => {
    const placed = await buy([[await at.product('A'), 1]], TAMARA);
    await at.refund(placed, { amount: 20 });
    await at.settle();
    expect(await at.atProvider(placed)).toMatchObject({ status: 'updated', captures: [] });
    await move(placed, 'packed', 'dispatched');
    await at.settle();
    expect(await at.atProvider(placed)).toMatchObject({
      captures: [{ amount: 10075 }],
      refunds: [],
    });
    expect((await at.reread(placed)).payment).toMatchObject({
      status: 'partly_refunded',
      refunded: { amount: 20 },
    });
  });

  describe.each([
    ['the shop', (placed) => at.refund(placed, { amount: 20 })],
    ['the dashboard', (placed) => at.refundInDashboard(placed, 20)],
  ])('a pending card refund from %s', (_, refund) => {
    async function pending() {
      const placed = await buy([[await at.product('A'), 1]]);
      await at.faults({ refunds: 'pending' });
      await refund(placed);
      await at.settle();
      expect((await at.reread(placed)).payment).toMatchObject({
        status: 'paid',
        refunding: { amount: 20 },
      });
      expect(await laterMail(placed)).toEqual([]);
      return placed;
    }

    test.each([{}, { webhooks: 'drop' }])(
      'is done only when it succeeds, with %j',
      async (faults) => {
        const placed = await pending();
        await at.faults(faults);
        if ('webhooks' in faults) {
          shop.advance(61);
          await shop.jobs.sweepNow('reconcile-payments');
        }
        await at.settle();
        expect((await at.reread(placed)).payment.refunded.amount).toBe(20);
        expect(await laterMail(placed)).toHaveLength(1);
      },
    );

    test('that fails is on Today, and can be sent again', async () => {
      const placed = await pending();
      await at.faults({ refunds: 'fail' });
      await at.settle();
      expect((await problemOf(placed)).reason).toContain('expired or canceled card');
      expect((await act(placed, 'payment/retry')).body.data).toMatchObject({
        payment: { refunded: { amount: 20 } },
        documents: [{}, { kind: 'credit_note' }],
      });
    });
  });

  test('a provider that keeps failing is on Today until it answers', async () => {
    const placed = await buy([[await at.product('A'), 1]], TABBY);
    await at.faults({ calls: 'fail' });
    await at.refund(placed, { amount: 20 });
    await at.settle();
    expect(await problemOf(placed)).toMatchObject({ is_refused: false, step: 'refund' });
    await at.faults({});
    await at.settle();
    expect(await problemOf(placed)).toBeUndefined();
  });

  test.each([
    ['is marked as settled', async () => {}, []],
    ['is made in the dashboard, unheard', (placed) => at.refundInDashboard(placed, 20), [2000]],
  ])('a refused refund that %s is on the books once', async (_, elsewhere, atProvider) => {
    const placed = await buy([[await at.product('A'), 1]]);
    await at.faults({ calls: 'refuse' });
    await at.refund(placed, { amount: 20 });
    await at.settle();
    await at.faults({ webhooks: 'drop' });
    await elsewhere(placed);
    await act(placed, 'payment/settle', { note: 'By bank transfer' });
    await at.settle();
    const { payment, handling } = await at.reread(placed);
    expect([payment.refunded.amount, handling.refunds.length, handling.payment_problem]).toEqual([
      20,
      1,
      undefined,
    ]);
    expect(amounts((await at.atProvider(placed)).refunds)).toEqual(atProvider);
  });

  test.each(['retry', 'settle'])('a refused capture is on Today, and %s ends it', async (way) => {
    const placed = await buy([[await at.product('A'), 1]], TAMARA);
    await at.faults({ calls: 'refuse' });
    await move(placed, 'packed', 'dispatched');
    expect(await at.settle()).toEqual([]);
    expect(await problemOf(placed)).toMatchObject({ step: 'capture', amount: { amount: 120.75 } });
    await at.faults({});
    await act(placed, `payment/${way}`, { note: 'Paid at the door' });
    await at.settle();
    expect([(await at.reread(placed)).payment.status, await problemOf(placed)]).toEqual([
      'paid',
      undefined,
    ]);
    expect(amounts((await at.atProvider(placed)).captures)).toEqual(way === 'retry' ? [12075] : []);
  });
});
