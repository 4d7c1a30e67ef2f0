import fc from 'fast-check';
import { toFils } from '@afiya/contracts/common/amounts';
import { sum } from '../../../core/money/allocation';
import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { orders } from './order-tables';

const STOCK = 10;
const QUANTITIES = [2, 1];
const CASH = 1;

let shop, at;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', {
    ...SETTINGS,
    free_delivery_threshold: 900,
  });
  await at.settle();
});
afterAll(() => shop.close());

const fils = ({ amount }) => toFils(amount);
const totalOf = (movements = []) => sum(movements.map(({ amount }) => amount));
const act = ({ placed }, path, body) =>
  shop.operator('POST', `/api/operator/orders/${placed.data.reference_number}/${path}`, body);
const linesOf = ({ ids }, counts) =>
  counts.flatMap((quantity, line) => (quantity > 0 ? [{ variant_id: ids[line], quantity }] : []));

/** What the provider holds of the shopper's money, by its own ledger. */
async function heldByProvider({ placed }) {
  const { status, amount, captures, refunds, cancels } = await at.atProvider(placed);
  const isAuthorised = /^(authori[sz]ed|approved|updated)$/i.test(status);
  return isAuthorised ? amount - totalOf(cancels) : totalOf(captures) - totalOf(refunds);
}

const STEPS = {
  async pay({ placed }) {
    if (placed.redirect_url) await at.choose(placed, 'pay');
    await at.settle();
  },
  refundAmount: ({ placed }, { amount, key }) =>
    at.refund(placed, { amount, idempotency_key: key }),
  refundRest: ({ placed }, { restock }) => at.refund(placed, { restock }),
  refundLines: (story, { counts, restock, delivery }) =>
    at.refund(story.placed, { lines: linesOf(story, counts), restock, delivery }),
  restock: (story, { counts }) => act(story, 'restock', { lines: linesOf(story, counts) }),
  async refundInDashboard(story, { amount, restock: isWhole }) {
    if (!story.placed.redirect_url) return;
    const whole = (await heldByProvider(story)) / 100;
    await at.refundInDashboard(story.placed, isWhole ? whole : amount);
  },
  shopperCancels: ({ placed }) => at.cancel(placed),
  staffCancel: ({ placed }) => at.setStatus(placed, 'cancelled'),
  unpack: ({ placed }) => at.setStatus(placed, 'placed'),
  async dispatch(story) {
    await at.setStatus(story.placed, 'packed');
    const before = await at.reread(story.placed);
    const held = story.placed.redirect_url ? await heldByProvider(story) : 1;
    const { status, body } = await at.setStatus(story.placed, 'dispatched');
    if (status !== 200 || before.status === 'dispatched') return;
    // Nothing wholly refunded leaves the shop.
    expect(held).toBeGreaterThan(0);
    expect(sum(before.handling.refunds.map(({ amount }) => fils(amount)))).toBeLessThan(
      fils(before.total),
    );
    expect(sum(body.data.handling.units.map(({ sent }) => sent))).toBeGreaterThan(0);
  },
  deliver: ({ placed }) => at.setStatus(placed, 'delivered'),
  runJobs: () => at.settle(),
  misbehave: (_, { faults }) => at.faults(faults),
  retry: (story) => act(story, 'payment/retry', {}),
};

const step = fc.record({
  name: fc.constantFrom(...Object.keys(STEPS), 'dispatch', 'refundLines', 'runJobs'),
  amount: fc.constantFrom(0.01, 10, 200),
  counts: fc.tuple(fc.nat(2), fc.nat(1)),
  restock: fc.boolean(),
  delivery: fc.boolean(),
  isKeyed: fc.boolean(),
  isRepeated: fc.boolean(),
  faults: fc.constantFrom(
    {},
    { webhooks: 'drop' },
    { webhook_repeats: 1 },
    { refunds: 'pending' },
    { refunds: 'fail' },
    { calls: 'refuse' },
    { calls: 'lose_answer', calls_matching: 'POST' },
  ),
});

async function expectUnitsConserved({ placed, ids }) {
  const { handling, payment, total } = await at.reread(placed);
  for (const [line, { held, sent, restocked, written_off }] of handling.units.entries()) {
    expect(Math.min(held, sent, restocked, written_off)).toBeGreaterThanOrEqual(0);
    expect(held + sent + restocked + written_off).toBe(QUANTITIES[line]);
    expect((await at.stockOf(ids[line])) + held + sent + written_off).toBe(STOCK);
    expect(written_off).toBeLessThanOrEqual(handling.units_refunded[line]);
  }
  const paid = payment.status === 'unpaid' ? 0 : fils(total);
  expect(sum(handling.refunds.map(({ amount }) => fils(amount)))).toBeLessThanOrEqual(paid);
}

/** Mends the provider, and lets every lost word arrive. */
async function comeToRest(story) {
  await at.faults({});
  await at.settle();
  shop.advance(61);
  await at.follow(`/api/payments/return/${story.placed.data.reference_number}/success`);
  await at.settle();
  await STEPS.retry(story);
  expect(await at.settle()).toEqual([]);
}

async function expectBooksToBalance(story) {
  const order = await at.reread(story.placed);
  const { rows } = await shop.database.run(
    'select content from tax_documents where order_reference = $1',
    [order.reference_number],
  );
  const invoiced = sum(
    rows.map(({ content }) => (content.credit ? -content.credit.amount : content.total)),
  );
  const inTheTill =
    order.payment.status === 'unpaid' ? 0 : fils(order.total) - fils(order.payment.refunded);
  const kept = story.placed.redirect_url ? await heldByProvider(story) : inTheTill;

  expect(kept).toBe(inTheTill);
  expect(invoiced).toBe(kept + fils(order.handling.cash_due));
  expect([order.payment.refunding, order.handling.payment_problem]).toEqual([undefined, undefined]);
  if (invoiced === 0) expect(['cancelled', 'dispatched', 'delivered']).toContain(order.status);
}

test('in any order of payment, refunds, cancelling, dispatch and restocking, goods and money balance', async () => {
  const stories = fc.record({
    provider: fc.constantFrom(2, 3, 4, CASH),
    beforePaying: fc.array(step, { maxLength: 1 }),
    steps: fc.array(step, { minLength: 3, maxLength: 8 }),
  });
  await fc.assert(
    fc.asyncProperty(stories, async ({ provider, beforePaying, steps }) => {
      const ids = [
        await at.product('A', { stock: STOCK }),
        await at.product('C', { stock: STOCK }),
      ];
      const cart = await at.cartOf(
        ids.map((id, line) => [id, QUANTITIES[line]]),
        await at.code({ amount_off: 1 }),
      );
      const story = { ids, placed: await at.place(cart, { payment_provider: provider }) };
      for (const each of [...beforePaying, { name: 'pay' }, ...steps] as any[]) {
        const key = each.isKeyed ? crypto.randomUUID() : undefined;
        for (let times = each.isRepeated ? 2 : 1; times > 0; times--)
          await STEPS[each.name](story, { ...each, key });
        // A webhook may move the stock between two reads.
        await shop.domains.fakes.idle();
        await expectUnitsConserved(story);
      }
      await comeToRest(story);
      await expectUnitsConserved(story);
      await expectBooksToBalance(story);
      await shop.db.update(orders).set({ reconcileAt: null });
    }),
    { numRuns: Number(process.env.ORDER_STORIES ?? 40), endOnFailure: true },
  );
}, 1_800_000);
