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

/** What the providers hold of the shopper's money, by their own ledgers. */
async function heldByProvider({ placed, pages }) {
  const paid = [placed, ...[...pages].map((redirect_url) => ({ redirect_url }))].filter(
    (each) => each.redirect_url,
  );
  return sum(await Promise.all(paid.map(heldOf)));
}

async function heldOf(placed) {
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
    const whole = (await heldOf(story.placed)) / 100;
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
    if (status !== 200 || before.status !== 'packed') return;
    // Nothing wholly refunded leaves the shop.
    expect(held + fils(before.handling.cash_due)).toBeGreaterThan(0);
    expect(fils(before.handling.refundable) + fils(before.handling.cash_due)).toBeGreaterThan(0);
    expect(sum(body.data.handling.units.map(({ sent }) => sent))).toBeGreaterThan(0);
  },
  async deliver(story) {
    const { cash_due } = (await at.reread(story.placed)).handling;
    if ((await at.setStatus(story.placed, 'delivered')).status === 200)
      story.cash += fils(cash_due);
  },
  correct: ({ placed, ids }, { counts: [first, second], delivery, restock }) =>
    at.correct(placed, {
      lines: [
        { variant_id: ids[0], quantity: first },
        { variant_id: ids[1], quantity: 3 * second },
      ],
      percent_off: restock ? 15 : 0,
      collect_by: delivery ? 'link' : 'cash',
    }),
  async payLink(story) {
    const { url } = (await at.reread(story.placed)).payment.due ?? {};
    const redirect_url = url && (await at.follow(url));
    if (!redirect_url?.startsWith('http')) return;
    story.pages.add(redirect_url);
    await at.choose({ redirect_url }, 'pay');
  },
  async failDelivery(story, { restock: comesBack }) {
    await STEPS.dispatch(story);
    await at.setStatus(story.placed, 'delivery_failed');
    if (comesBack) await at.setStatus(story.placed, 'returned');
  },
  /** Takes a new return as far as `reach` says, and leaves it there. */
  async sendBack(story, { counts, restock, delivery, reach }) {
    await STEPS.dispatch(story);
    await STEPS.deliver(story);
    const lines = linesOf(story, counts);
    const { data } = (await act(story, 'returns', { lines, reason: 'Unwanted' })).body;
    if (!data || reach === 'approved') return;
    const next = (body) => act(story, `returns/${data.returns.length}`, body);
    const arrived = lines.map(({ variant_id, quantity }) => ({
      variant_id,
      sellable: restock ? quantity : 0,
      written_off: restock ? 0 : quantity,
    }));
    expect((await next({ step: 'receive', lines: arrived })).status).toBe(200);
    if (reach === 'refunded') await next({ step: 'refund', delivery, paid_back: { by: 'cash' } });
    if (reach !== 'replaced') return;
    await next({ step: 'replace' });
    for (const { variant_id, quantity } of lines)
      story.replaced[story.ids.indexOf(variant_id)] += quantity;
  },
  runJobs: () => at.settle(),
  misbehave: (_, { faults }) => at.faults(faults),
  retry: (story) => act(story, 'payment/retry', {}),
};

const step = fc.record({
  name: fc.constantFrom(
    ...Object.keys(STEPS),
    'correct',
    'correct',
    'payLink',
    'refundLines',
    'runJobs',
  ),
  reach: fc.constantFrom('approved', 'received', 'refunded', 'replaced'),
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

async function expectUnitsConserved({ placed, ids, replaced }) {
  const { handling, items, total, delivery_fee } = await at.reread(placed);
  for (const [nth, id] of ids.entries()) {
    const line = items.findIndex(({ variant }) => variant.id === id);
    const { held = 0, sent = 0, restocked = 0, written_off = 0 } = handling.units[line] ?? {};
    expect(Math.min(held, sent, restocked, written_off)).toBeGreaterThanOrEqual(0);
    expect(held + sent + restocked + written_off).toBe(items[line]?.quantity ?? 0);
    expect((await at.stockOf(id)) + held + sent + written_off + replaced[nth]).toBe(STOCK);
    if (line >= 0)
      expect(written_off).toBeLessThanOrEqual(
        handling.units_refunded[line] + handling.units_in_returns[line],
      );
  }
  expect(sum(items.map((item) => fils(item.total))) + fils(delivery_fee)).toBe(fils(total));
  expect(fils(handling.refundable)).toBeGreaterThanOrEqual(0);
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

/** After every document, the notes have taken no more of a rate or of the VAT than was invoiced. */
function expectRatesToBalance({ zeroRatedId }, documents) {
  const left = { standard: 0, zeroRated: 0, vat: 0 };
  for (const { credit, ...invoice } of documents) {
    const {
      total,
      vat,
      zeroRatedTotal,
      lines = [],
    } = credit ? { ...credit, total: credit.amount } : invoice;
    const sign = credit ? -1 : 1;
    left.standard += sign * (total - zeroRatedTotal);
    left.zeroRated += sign * zeroRatedTotal;
    left.vat += sign * vat;
    expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0);
    for (const line of lines.filter(({ variantId }) => variantId))
      expect(Boolean(line.zeroRated)).toBe(line.variantId === zeroRatedId);
    expect(lines.filter((line) => line.zeroRated && line.vat !== 0)).toEqual([]);
  }
}

async function expectBooksToBalance(story) {
  const order = await at.reread(story.placed);
  const documents = await at.documentsOf(story.placed);
  const invoiced = sum(documents.map(({ credit, total }) => (credit ? -credit.amount : total)));
  const vat = sum(documents.map(({ credit, vat }) => (credit ? -credit.vat : vat)));
  const handedBack = await shop.database.run(
    'select amount from refunds join orders on orders.id = order_id where reference = $1 and paid_back_by is not null',
    [order.reference_number],
  );
  const kept =
    (await heldByProvider(story)) +
    story.cash -
    sum(handedBack.rows.map(({ amount }) => Number(amount)));

  expectRatesToBalance(story, documents);
  expect(kept).toBe(fils(order.handling.refundable));
  expect(invoiced).toBe(kept + fils(order.payment.due?.amount ?? order.handling.cash_due));
  if (invoiced === 0 || invoiced === fils(order.total))
    expect(vat).toBe(invoiced && fils(order.vat));
  expect([order.payment.refunding, order.handling.payment_problem]).toEqual([undefined, undefined]);
  if (invoiced === 0) expect(['placed', 'packed']).not.toContain(order.status);
}

test('in any order of payment, corrections, refunds, cancelling, deliveries and returns, goods and money balance', async () => {
  const stories = fc.record({
    provider: fc.constantFrom(2, 3, 4, CASH),
    zeroRated: fc.constantFrom('A', 'C', 'neither'),
    beforePaying: fc.array(step, { maxLength: 1 }),
    steps: fc.array(step, { minLength: 3, maxLength: 8 }),
  });
  await fc.assert(
    fc.asyncProperty(stories, async ({ provider, zeroRated, beforePaying, steps }) => {
      const ids = [
        await at.product('A', { stock: STOCK, zeroRated: zeroRated === 'A' }),
        await at.product('C', { stock: STOCK, zeroRated: zeroRated === 'C' }),
      ];
      const cart = await at.cartOf(
        ids.map((id, line) => [id, QUANTITIES[line]]),
        await at.code({ amount_off: 1 }),
      );
      const story = {
        ids,
        zeroRatedId: ids[['A', 'C'].indexOf(zeroRated)],
        cash: 0,
        pages: new Set(),
        replaced: [0, 0],
        placed: await at.place(cart, { payment_provider: provider }),
      };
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
