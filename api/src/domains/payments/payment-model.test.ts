import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { sum } from '../../core/money/allocation';
import { SETTINGS, shopDriver } from '../../testing/shop-driver';
import { openTestShop } from '../../testing/test-shop';
import { orders } from '../ordering/orders/order-tables';

const [STRIPE, TAMARA, TABBY] = [2, 3, 4];
let shop, at;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1', TAMARA_MAX_TOTAL: '1000' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  await at.settle();
});
afterEach(async () => {
  await at.faults({});
  await at.settle();
  // Keeps each test's sweeps to its own orders.
  await shop.db.update(orders).set({ reconcileAt: null });
});
afterAll(() => shop.close());

async function begin(payment_provider, { stock = 20, code = undefined } = {}) {
  const A = await at.product('A', { stock });
  const cart = await at.cartOf([[A, 1]], code);
  return { A, cart, placed: await at.place(cart, { payment_provider }) };
}
const amounts = (movements) => movements.map(({ amount }) => amount);
async function sweepAfter(minutes) {
  shop.advance(minutes);
  await shop.jobs.sweepNow();
  await at.settle();
}

test('for any order of payment events, stock and money balance', async () => {
  const STOCK = 2;
  const events = {
    pay: ({ placed }) => at.choose(placed, 'pay'),
    decline: ({ placed }) => at.choose(placed, 'decline'),
    comeBack: ({ placed }) =>
      at.follow(`/api/payments/return/${placed.data.reference_number}/success`),
    walkAway: ({ placed }) =>
      at.follow(`/api/payments/return/${placed.data.reference_number}/cancel`),
    holdWebhooks: () => at.faults({ webhooks: 'reorder' }),
    repeatWebhooks: () => at.faults({ webhook_repeats: 2 }),
    loseAnswers: () => at.faults({ calls: 'lose_answer', calls_matching: 'POST' }),
    outage: () => at.faults({ webhooks: 'drop', calls: 'fail' }),
    wait: () => (shop.advance(46), shop.jobs.sweepNow()),
    runJobs: () => shop.jobs.drain(),
    cancel: ({ placed }) => at.cancel(placed),
    dispatch: ({ placed }) =>
      at.setStatus(placed, 'packed').then(() => at.setStatus(placed, 'dispatched')),
    refundPart: ({ placed }) => at.refund(placed, { amount: 50 }),
    payCash: ({ cart }) => at.checkout(cart),
    rivalBuys: async ({ A }) =>
      at.add(null, A, STOCK).then(({ status, body }) => status === 200 && at.checkout(body)),
  };
  const some = fc.array(fc.constantFrom(...Object.keys(events)), { maxLength: 4, size: 'max' });
  const story = fc
    .tuple(some, fc.constantFrom('pay', 'pay', 'pay', 'decline'), some, some)
    .map((parts) => parts.flat());

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(STRIPE, TAMARA, TABBY), story, async (provider, names) => {
      const begun = await begin(provider, { stock: STOCK });
      for (const name of names) await events[name](begun);
      await at.faults({});
      await sweepAfter(61);
      expect(await at.settle()).toEqual([]);

      const live = (await shop.db.select().from(orders)).filter(
        (order) => order.lines[0].variantId === begun.A && order.status !== 'cancelled',
      );
      expect((await at.stockOf(begun.A)) + sum(live.map((order) => order.lines[0].quantity))).toBe(
        STOCK,
      );
      expect(await at.stockOf(begun.A)).toBeGreaterThanOrEqual(0);
      expect(
        live.filter((order) => order.cartUuid === begun.cart.cart_uuid).length,
      ).toBeLessThanOrEqual(1);

      const order = await at.reread(begun.placed);
      const { status, amount, captures, refunds, cancels = [] } = await at.atProvider(begun.placed);
      const held = /^(authori[sz]ed|approved|updated)$/i.test(status)
        ? amount - sum(amounts(cancels))
        : sum(amounts(captures)) - sum(amounts(refunds));
      const owedToShop =
        order.status === 'cancelled'
          ? 0
          : Math.round((order.total.amount - order.payment.refunded.amount) * 100);
      expect(order.status).not.toBe('pending_payment');
      expect(held).toBe(owedToShop);
      await shop.db
        .update(orders)
        .set({ reconcileAt: null })
        .where(eq(orders.reference, order.reference_number));
    }),
    { numRuns: Number(process.env.PAYMENT_STORIES ?? 30), endOnFailure: true },
  );
}, 600_000);
