import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { sum } from '../../core/money/allocation';
import { orders } from '../ordering/orders/order-tables';
import { openPaymentShop } from './testing/payment-shop';

const [STRIPE, TAMARA, TABBY] = [2, 3, 4];
let shop, at, begin, sweepAfter, reset;
beforeAll(async () => void ({ shop, at, begin, sweepAfter, reset } = await openPaymentShop()));
afterEach(() => reset());
afterAll(() => shop.close());

const amounts = (movements) => movements.map(({ amount }) => amount);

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
