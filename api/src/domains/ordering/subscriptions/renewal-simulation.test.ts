import { dubaiDay } from '../../../core/dubai-time';
import { sha256 } from '../../../core/secrets';
import { shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { testServerUrl } from '../../../testing/test-database';
import { openTestShop } from '../../../testing/test-shop';
import { orders } from '../orders/order-tables';
import { subscriptions } from './subscription-tables';

const COUNT = 200;
const LAST_DAY = '2028-03-31';
const OUTAGE = { from: '2027-07-29', until: '2027-09-29' };
const SOLD_OUT = { from: '2027-04-20', until: '2027-06-10' };

/** From 0 to 1, and the same on every run whichever worker asks first. */
const roll = (...what) => parseInt(sha256(`seed 7 ${what.join(' ')}`).slice(0, 8), 16) / 2 ** 32;
const dayAfter = (day, days = 1) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
const within = ({ from, until }, day) => day >= from && day < until;

/** Worked out from the first day alone, and not by the shop's own rule. */
function datesOf({ start, interval }) {
  return Array.from({ length: 24 }, (_, period) => {
    const month = new Date(Date.UTC(2027, period * interval, 1)).toISOString().slice(0, 8);
    const days = [0, 1, 2, 3].map((back) => month + (Number(start.slice(8)) - back));
    return days.find((day) => dayAfter(day, 0) === day);
  });
}

async function subscribeAll(shop, setDay, [staple, seasonal]) {
  const driver = shopDriver(shop);
  const shoppers = [];
  for (let n = 0; n < 10; n++) shoppers.push(await withCustomers(shop).register());
  const plans = [];
  for (let round = 0; round < COUNT / shoppers.length; round++) {
    const start = `2027-01-${22 + Math.floor(round / 2)}`;
    setDay(start);
    await Promise.all(
      shoppers.map(async (shopper, index) => {
        const n = round * shoppers.length + index;
        const interval = [1, 2, 3, 6][n % 4];
        const ids = [[staple], [staple, seasonal], [seasonal]][n % 3];
        const { body } = await shopper.call('POST', '/api/subscriptions', {
          items: ids.map((id) => ({ product_variant_id: id, quantity: 1 })),
          interval_months: interval,
          delivery_method: 'pickup',
          payment_provider: n % 7 === 0 ? 1 : 2,
          expected_total: [94.5, 132.3, 37.8][n % 3],
          idempotency_key: `simulation-number-${n}`,
        });
        if (body.redirect_url) await driver.follow(await driver.choose(body, 'pay'));
        const methodId = body.redirect_url && `pm_${driver.paymentId(body)}`;
        plans.push({ n, id: body.data.id, start, interval, ids, methodId });
      }),
    );
  }
  return plans;
}

async function simulate(workers) {
  const [shop] = workers;
  const driver = shopDriver(shop);
  const setDay = (day) => workers.forEach((worker) => worker.setTime(`${day}T10:00:00+04:00`));
  // Without webhooks, nothing but the workers can mend a crash.
  for (const worker of workers) await shopDriver(worker).faults({ webhooks: 'drop' });
  await shop.operator('PUT', '/api/operator/settings', {
    subscription_discount_percent: 10,
    // No order here is ever delivered, and all have one phone number.
    cod_max_total: 1_000_000,
  });
  const goods = [
    await driver.product('A', { stock: 5000 }),
    await driver.product('B', { stock: 5000 }),
  ];
  const plans = await subscribeAll(shop, setDay, goods);
  const planOf = new Map(plans.map((plan) => [plan.id, plan]));

  // The provider has the money, and the transaction that would record it never commits.
  const crashes = new Set();
  let today;
  for (const { domains } of workers) {
    const record = domains.orders.receivePayment;
    domains.orders.receivePayment = async (tx, order, status) => {
      const period = `${planOf.get(order.subscriptionId).n} ${order.subscriptionPeriod}`;
      const lastsAllDay = dayAfter(today) === OUTAGE.from;
      const recorded = await record(tx, order, status);
      if (!lastsAllDay && (crashes.has(period) || roll('crash', period) > 0.15)) return recorded;
      crashes.add(period);
      throw new Error('Crashed');
    };
  }

  const shakyCards = plans.filter(({ n, methodId }) => methodId && n % 5 === 0);
  for (today = '2027-02-01'; today <= LAST_DAY; today = dayAfter(today)) {
    if (within(OUTAGE, today)) continue;
    setDay(today);
    if (today === SOLD_OUT.from) await driver.patch(goods[1], { stock: 0 });
    if (today === SOLD_OUT.until) await driver.patch(goods[1], { stock: 5000 });
    for (const plan of shakyCards) {
      const isDead = plan.n % 25 === 0 && today > '2027-05';
      const luck = roll('bank', plan.n, Math.floor(Date.parse(today) / 86_400_000 / 3));
      const bank = isDead || luck < 0.25 ? 'decline' : luck < 0.35 ? 'authenticate' : undefined;
      if (bank !== plan.bank) await shop.domains.fakes.ledger.remember(plan.methodId, { bank });
      plan.bank = bank;
    }
    await Promise.all([
      ...workers.map(({ jobs }) => jobs.sweepNow('renew-subscriptions')),
      shop.jobs.sweepNow('reconcile-payments'),
    ]);
  }
  await shop.jobs.sweepNow('renew-subscriptions');
  return { plans, crashes, seasonal: goods[1] };
}

if (!testServerUrl) {
  process.stderr.write(
    'Left out: the simulation of subscriptions. It needs PostgreSQL: set TEST_DATABASE_URL.\n',
  );
  test.skip('200 subscriptions run through 14 months', () => {});
} else {
  test('200 subscriptions run through 14 months of crashes, declines and an outage', async () => {
    const shop = await openTestShop({ AFIYA_SANDBOX: '1' });
    const second = await openTestShop({
      AFIYA_SANDBOX: '1',
      DATABASE_URL: shop.config.databaseUrl,
    });
    try {
      const { plans, crashes, seasonal } = await simulate([shop, second]);
      const all = await shop.db.select().from(orders).orderBy(orders.id);
      const rows = await shop.db.select().from(subscriptions);
      const placed = all.filter((order) => order.placedAt);

      // The troubles did happen, and nothing else went wrong.
      expect(rows).toHaveLength(COUNT);
      expect(crashes.size).toBeGreaterThan(50);
      expect(new Set(all.map((order) => order.cancelReason))).toEqual(
        new Set([null, 'declined', 'unauthenticated']),
      );
      expect(rows.filter((row) => row.status === 'paused').length).toBeGreaterThanOrEqual(6);
      // Stripe refuses a worker that confirms a payment which the other has just closed.
      const errors = [...shop.logged, ...second.logged].filter(({ err }) => err);
      expect(
        errors.filter(
          ({ err }) =>
            err.message !== 'Crashed' && !err.message.startsWith('Stripe: StripeInvalid'),
        ),
      ).toEqual([]);
      expect(all.filter((order) => order.status === 'pending_payment')).toEqual([]);

      const ledger = await shop.database.run(
        `select data from stand_in_records where data ? 'captures'`,
      );
      const charges = ledger.rows.flatMap(({ data }) =>
        data.captures.map(({ amount }) => `${data.reference} ${amount}`),
      );
      const paid = placed.filter((order) => order.paymentStatus === 'paid');
      expect(charges.length).toBeGreaterThan(900);
      expect(charges.sort()).toEqual(
        paid.map((order) => `${order.reference} ${order.total}`).sort(),
      );

      for (const plan of plans) {
        const dates = datesOf(plan);
        const row = rows.find(({ id }) => id === plan.id);
        const own = placed.filter((order) => order.subscriptionId === plan.id);
        const days = own.map((order) => dubaiDay(order.createdAt));
        const periods = days.map((day) => dates.findLast((date) => date <= day));
        expect(new Set(periods).size).toBe(own.length);
        expect(dates).toContain(row.dueOn);
        if (row.status === 'active' && !row.failure)
          expect(row.dueOn).toBe(dates.find((date) => date > LAST_DAY));
        const soldOut = own.filter((_, index) => within(SOLD_OUT, days[index]));
        expect(
          soldOut.flatMap((order) => order.lines).filter((line) => line.variantId === seasonal),
        ).toEqual([]);

        // With a sound way to pay, the very days are known.
        if (plan.methodId && plan.n % 5 === 0) continue;
        const wasCaught = plan.methodId && days.includes(dayAfter(OUTAGE.from, -1));
        const expected = dates
          .filter((date) => date <= LAST_DAY)
          .filter((date) => !(plan.ids[0] === seasonal && within(SOLD_OUT, date)))
          // An order that the outage caught half made is the one that goes out after it.
          .filter((date) => !(wasCaught && date >= OUTAGE.from && date <= OUTAGE.until))
          .map((date) => (within(OUTAGE, date) ? OUTAGE.until : date));
        // A date too soon after that late order for its reminder is left out.
        const wasLate = wasCaught || expected.includes(OUTAGE.until);
        const isTooSoon = (date) => date > OUTAGE.until && date < dayAfter(OUTAGE.until, 5);
        expect(days).toEqual(
          [...new Set(expected)].filter((date) => !(wasLate && isTooSoon(date))),
        );
      }
    } finally {
      await second.close();
      await shop.close();
    }
  }, 600_000);
}
