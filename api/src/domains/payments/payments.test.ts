import { orders } from '../ordering/orders/order-tables';
import { openPaymentShop } from './testing/payment-shop';

const [STRIPE, TAMARA, TABBY] = [2, 3, 4];
const PROVIDERS = [
  { name: 'stripe', id: STRIPE, paid: 'paid' },
  { name: 'tamara', id: TAMARA, paid: 'authorised' },
  { name: 'tabby', id: TABBY, paid: 'paid' },
];

let shop, at, begin, paidOrder, statusesOf, sweepAfter, reset;
beforeAll(
  async () =>
    void ({ shop, at, begin, paidOrder, statusesOf, sweepAfter, reset } = await openPaymentShop()),
);
afterEach(() => reset());
afterAll(() => shop.close());

const subjects = async (placed) =>
  (await at.mailOf(placed)).map(({ subject }) => subject.replace(/ ?AF\S+/, ''));
const amounts = (movements) => movements.map(({ amount }) => amount);
/** The shopper pays, but no word gets through until the hold has ended. */
async function payUnheard(placed) {
  await at.faults({ webhooks: 'drop', calls: 'fail' });
  await at.choose(placed, 'pay');
  await sweepAfter(45);
  expect(await statusesOf(placed)).toEqual(['cancelled', 'unpaid']);
  await at.faults({});
}
async function expectNothingKept(placed) {
  const { captures, refunds, status } = await at.atProvider(placed);
  expect(amounts(refunds)).toEqual(amounts(captures));
  expect(['complete', 'CLOSED', 'canceled', 'fully_refunded']).toContain(status);
  expect(await statusesOf(placed)).toEqual(['cancelled', 'refunded']);
}

describe.each(PROVIDERS)('$name', ({ name, id, paid }) => {
  test.each([
    ['by its webhook, though late', { webhook_delay_ms: 20 }],
    ['by the sweep, with the webhook lost', { webhooks: 'drop' }],
  ])('a shopper who pays and closes the tab gets the order %s', async (_, faults) => {
    const { A, cart, placed } = await begin(id);
    expect([placed.data.status, await at.stockOf(A), await subjects(placed)]).toEqual([
      'pending_payment',
      19,
      [],
    ]);
    await at.faults(faults);
    await at.choose(placed, 'pay');
    await at.settle();
    if ('webhooks' in faults) {
      expect(await statusesOf(placed)).toEqual(['pending_payment', 'unpaid']);
      await sweepAfter(1);
    }
    expect(await statusesOf(placed)).toEqual(['placed', paid]);
    expect([await at.stockOf(A), await subjects(placed)]).toEqual([19, ['Order is confirmed']]);
    expect((await at.getCart(cart)).status).toBe(404);
  });

  test.each([
    ['decline', 'declined'],
    ['cancel', 'cancelled'],
  ])('to %s keeps the cart, and the hold ends', async (choice, word) => {
    const { A, cart, placed } = await begin(id, { stock: 1 });
    let exit = await at.choose(placed, choice);
    const staysOnPage = id === STRIPE && choice === 'decline';
    if (staysOnPage) exit = await at.choose(placed, 'cancel');
    expect(await at.follow(exit)).toBe(`/checkout?payment=${staysOnPage ? 'cancelled' : word}`);
    expect((await at.getCart(cart)).body).toMatchObject({
      cart_items: [{ quantity: 1 }],
      notices: [],
    });
    await sweepAfter(45);
    expect([await statusesOf(placed), await at.stockOf(A), await subjects(placed)]).toEqual([
      ['cancelled', 'unpaid'],
      1,
      [],
    ]);
  });

  test('opening the success URL pays for nothing', async () => {
    const { placed } = await begin(id);
    await at.follow(
      `/api/payments/return/${placed.data.reference_number}/success?paymentStatus=approved`,
    );
    expect(await statusesOf(placed)).toEqual(['pending_payment', 'unpaid']);
  });

  test.each([{ amount: 100 }, { currency: 'SAR' }, { reference: 'AF-OTHER' }])(
    'a payment with %j never marks the order paid',
    async (wrong) => {
      const { placed } = await begin(id);
      await shop.domains.fakes.ledger.use(at.paymentId(placed), (entry) => {
        Object.assign(entry, wrong);
        if (entry.sent) entry.sent.order.reference_id = entry.reference;
      });
      await at.follow(await at.choose(placed, 'pay'));
      await at.settle();
      expect(await statusesOf(placed)).toEqual(['pending_payment', 'unpaid']);
    },
  );

  test('a webhook without its proof is refused', async () => {
    const headers = {
      'stripe-signature': 't=1,v1=00',
      'x-afiya-webhook': 'wrong',
      authorization: 'Bearer a.b.c',
    };
    for (const sent of [{}, { headers }]) {
      expect(
        (await shop.request('POST', `/api/payments/${name}/webhook`, { body: {}, ...sent })).status,
      ).toBe(401);
    }
  });

  test('late money revives the order while there is stock', async () => {
    const { A, placed } = await begin(id, { stock: 1 });
    await payUnheard(placed);
    expect(await at.stockOf(A)).toBe(1);
    await sweepAfter(5);
    expect([await statusesOf(placed), await at.stockOf(A), await subjects(placed)]).toEqual([
      ['placed', paid],
      0,
      ['Order is confirmed'],
    ]);
  });

  test('late money is returned once when the stock has gone, and the shopper is told', async () => {
    const { A, placed } = await begin(id, { stock: 1 });
    await payUnheard(placed);
    await at.place(await at.cartOf([[A, 1]]));
    await sweepAfter(5);
    await sweepAfter(5);
    await expectNothingKept(placed);
    expect([await at.stockOf(A), await subjects(placed)]).toEqual([0, ['Your refund for order']]);
    expect((await at.mailOf(placed))[0].text).toContain('Your payment arrived after');
  });

  test('cancelling a paid order returns stock and money once', async () => {
    const { A, placed } = await paidOrder(id);
    await Promise.all([at.cancel(placed), at.cancel(placed)]);
    expect(await at.settle()).toEqual([]);
    await expectNothingKept(placed);
    expect([await at.stockOf(A), await subjects(placed)]).toEqual([
      20,
      ['Order is confirmed', 'Order is cancelled', 'Your refund for order'],
    ]);
    expect((await at.reread(placed)).documents.map(({ kind }) => kind)).toEqual([
      'invoice',
      'credit_note',
    ]);
  });

  test.each(['fail', 'lose_answer'])(
    'a part refund and then the rest each go once, though calls %s',
    async (calls) => {
      const { placed } = await paidOrder(id);
      for (const status of ['packed', 'dispatched']) await at.setStatus(placed, status);
      await at.settle();
      await at.faults({ calls, calls_matching: 'refund' });
      await at.refund(placed, { amount: 20 });
      await at.settle();
      await at.faults({});
      await at.settle();
      expect((await at.reread(placed)).payment).toMatchObject({
        status: 'partly_refunded',
        refunded: { amount: 20 },
      });
      await at.refund(placed, {});
      await at.settle();
      expect(amounts((await at.atProvider(placed)).refunds)).toEqual([2000, 10075]);
      expect(await statusesOf(placed)).toEqual(['dispatched', 'refunded']);
    },
  );

  test('when it is down, the shopper is told and can pay another way', async () => {
    const A = await at.product('A', { stock: 1 });
    const cart = await at.cartOf([[A, 1]]);
    await at.faults({ calls: 'fail' });
    expect((await at.checkout(cart, { payment_provider: id })).body).toMatchObject({
      code: 'provider_unavailable',
      message: expect.stringContaining('You have not been charged'),
    });
    expect(await at.stockOf(A)).toBe(1);
    expect((await at.place(cart)).data.status).toBe('placed');
  });
});

test("the first card's failure, reported after the second card paid, changes nothing", async () => {
  const { placed } = await begin(STRIPE);
  await at.faults({ webhooks: 'reorder' });
  await at.choose(placed, 'decline');
  await at.choose(placed, 'pay');
  await at.faults({});
  expect([await statusesOf(placed), await subjects(placed)]).toEqual([
    ['placed', 'paid'],
    ['Order is confirmed'],
  ]);
});

test('B, added while A is being paid for, stays in the cart', async () => {
  const { cart, placed } = await begin(STRIPE);
  await at.add(cart.cart_uuid, await at.product('B'));
  await at.follow(await at.choose(placed, 'pay'));
  expect(await at.reread(placed)).toMatchObject({
    status: 'placed',
    total: { amount: 120.75 },
    items: [{ product: { name: 'A' } }],
  });
  expect((await at.getCart(cart)).body.cart_items).toMatchObject([{ product: { name: 'B' } }]);
});

test('the last A with a single-use code: Tabby, Back, then cash makes one order, and Tabby is voided', async () => {
  const code = await at.code({ percent_off: 10, max_uses: 1 });
  const { A, cart, placed } = await begin(TABBY, { stock: 1, code });
  expect((await at.getCart(cart)).body).toMatchObject({ coupon_code: code, notices: [] });
  const cash = await at.place(cart);
  await at.choose(placed, 'pay');
  await at.settle();
  await expectNothingKept(placed);
  expect((await at.atProvider(placed)).captures).toEqual([]);
  expect(await at.reread(cash)).toMatchObject({ status: 'placed', total: { amount: 110.25 } });
  expect(await at.stockOf(A)).toBe(0);
});

test('a shopper who has paid unheard, and then chooses cash, gets the paid order', async () => {
  const { cart, placed } = await begin(STRIPE);
  await at.faults({ webhooks: 'drop' });
  await at.choose(placed, 'pay');
  expect((await at.place(cart)).data).toMatchObject({
    reference_number: placed.data.reference_number,
    payment: { provider: STRIPE, status: 'paid' },
  });
});

test('sending the same order again resumes its page, until that may have expired', async () => {
  const { A, cart, placed } = await begin(TABBY);
  shop.advance(14);
  expect((await at.place(cart, { payment_provider: TABBY })).redirect_url).toBe(
    placed.redirect_url,
  );
  shop.advance(1);
  expect((await at.place(cart, { payment_provider: TABBY })).redirect_url).not.toBe(
    placed.redirect_url,
  );
  expect([await statusesOf(placed), await at.stockOf(A)]).toEqual([['cancelled', 'unpaid'], 19]);
});

test("late money is returned when the code's last use has gone to somebody else", async () => {
  const code = await at.code({ percent_off: 10, max_uses: 1 });
  const { A, placed } = await begin(STRIPE, { code });
  await payUnheard(placed);
  await at.place(await at.cartOf([[A, 1]], code));
  await sweepAfter(5);
  await expectNothingKept(placed);
  expect(await at.stockOf(A)).toBe(19);
});

test('late money revives the order without a gift that has gone to somebody else', async () => {
  const variant_id = await at.product('B', { stock: 1 });
  const { body } = await shop.operator('POST', '/api/operator/gifts', {
    variant_id,
    min_total: 50,
  });
  const { A, placed } = await begin(STRIPE);
  await payUnheard(placed);
  await at.place(await at.cartOf([[A, 1]]));
  await shop.operator('DELETE', `/api/operator/gifts/${body.data.id}`);
  await sweepAfter(5);
  const { status, items, total } = await at.reread(placed);
  expect([placed.data.items.length, status, items.length, total]).toEqual([
    2,
    'placed',
    1,
    placed.data.total,
  ]);
});

test('a refund shows as on its way, and is chased after its job has given up', async () => {
  const { placed } = await paidOrder(STRIPE);
  const { body } = await at.refund(placed, { amount: 20 });
  expect(body.data.payment).toMatchObject({ refunded: { amount: 0 }, refunding: { amount: 20 } });
  await shop.database.run("delete from pgboss.job where name = 'settle-payment'");
  shop.advance(24 * 60);
  await shop.jobs.sweepNow('chase-refunds');
  await at.settle();
  const { refunded, refunding } = (await at.reread(placed)).payment;
  expect([refunded.amount, refunding]).toEqual([20, undefined]);
});

test('a payment that was last looked at by a clock a day fast is still reconciled', async () => {
  const { placed } = await begin(TABBY);
  await at.faults({ webhooks: 'drop' });
  await at.choose(placed, 'pay');
  await shop.db.update(orders).set({ reconcileAt: new Date(+shop.clock.now() + 24 * 3_600_000) });
  await sweepAfter(1);
  expect(await statusesOf(placed)).toEqual(['placed', 'paid']);
});

test('an unpaid hold lasts 45 minutes, even while the provider is silent', async () => {
  const { A, placed } = await begin(TABBY);
  await at.faults({ calls: 'fail' });
  await sweepAfter(44);
  expect(await at.stockOf(A)).toBe(19);
  await sweepAfter(1);
  expect([await at.stockOf(A), (await at.reread(placed)).cancellation]).toEqual([
    20,
    'The payment was not completed in time.',
  ]);
});

test('Tamara is captured on dispatch, or on the twentieth day', async () => {
  const [sent, waiting] = [(await paidOrder(TAMARA)).placed, (await paidOrder(TAMARA)).placed];
  for (const status of ['packed', 'dispatched']) await at.setStatus(sent, status);
  await sweepAfter(19 * 24 * 60);
  expect([await statusesOf(sent), await statusesOf(waiting)]).toEqual([
    ['dispatched', 'paid'],
    ['placed', 'authorised'],
  ]);
  await sweepAfter(24 * 60);
  expect(amounts((await at.atProvider(waiting)).captures)).toEqual([12075]);
});

test("a refund made in the provider's dashboard gets its credit note", async () => {
  const { placed } = await paidOrder(STRIPE);
  await shop.domains.fakes.ledger.use(at.paymentId(placed), ({ refunds }) =>
    refunds.push({ id: 're_1', key: 'dashboard', amount: 500 }),
  );
  await at.follow(`/api/payments/return/${placed.data.reference_number}/success`);
  await at.settle();
  expect(await at.reread(placed)).toMatchObject({
    payment: { status: 'partly_refunded', refunded: { amount: 5 } },
    documents: [{}, { kind: 'credit_note' }],
  });
  await at.cancel(placed);
  await at.settle();
  expect(amounts((await at.atProvider(placed)).refunds)).toEqual([500, 11575]);
});
