import fc from 'fast-check';
import { SETTINGS } from '../../../testing/shop-driver';
import { testServerUrl } from '../../../testing/test-database';
import { openTestShop } from '../../../testing/test-shop';
import { batchDriver } from './testing/batch-driver';

const SHELF_LIFE = 10;

let shop, at;

beforeAll(async () => {
  shop = await openTestShop();
  at = batchDriver(shop);
  await at.call('PUT', '/settings', { ...SETTINGS, min_shelf_life_days: SHELF_LIFE });
});
afterAll(() => shop.close());

/** One variant, kept unit by unit: an order is the list of the piles that its units came from. */
class Model {
  day = 0;
  undated = { free: 3, expires: Infinity };
  batches = [];
  orders = [];
  isOnSale = (pile) => !pile.isRecalled && pile.expires - this.day >= SHELF_LIFE;
  piles = () =>
    [...this.batches.toSorted((a, b) => a.expires - b.expires), this.undated].filter(this.isOnSale);
  stock = () => this.piles().reduce((sum, { free }) => sum + free, 0);
  take = (count) =>
    Array.from({ length: count }, () => {
      const pile = this.piles().find(({ free }) => free > 0);
      pile.free -= 1;
      return pile;
    });
  giveBack = (units) => units.forEach((pile) => (pile.free += 1));
  inState = (state, pick) => {
    const some = this.orders.filter((order) => order.state === state && order.units.length > 0);
    return some[pick % some.length];
  };
}

const seen = new Set();

const STEPS = {
  async receive(model, id, pick, count) {
    const [code, days] = [`L${model.batches.length}`, 8 + (pick % 30)];
    model.batches.push({
      id: await at.receive(id, code, days, count),
      free: count,
      expires: model.day + days,
    });
  },
  async sell(model, id, _, count) {
    const quantity = Math.min(count, model.stock());
    if (quantity === 0) return expect((await at.add(null, id)).body.code).toBe('out_of_stock');
    const units = model.take(quantity);
    if (new Set(units).size > 1) seen.add('a sale across batches');
    model.orders.push({ placed: await at.buy(id, quantity), state: 'unsent', units });
  },
  async cancel(model, _, pick) {
    const isHeld = ({ state, units }) => state === 'unsent' && !units.every(model.isOnSale);
    const order = model.orders.find(isHeld) ?? model.inState('unsent', pick);
    if (!order) return;
    await at.cancel(order.placed);
    if (!order.units.every(model.isOnSale)) seen.add('a cancellation of units that are off sale');
    model.giveBack(order.units.splice(0));
  },
  async deliver(model, _, pick) {
    const order = model.inState('unsent', pick);
    if (!order) return;
    if (!order.units.every(model.isOnSale)) {
      seen.add('a held order');
      return expect((await at.setStatus(order.placed, 'packed')).body.code).toBe('order_held');
    }
    await at.deliver(order.placed);
    order.state = 'sent';
    order.had = [...order.units];
  },
  async return(model, _, pick) {
    const order = model.inState('sent', pick);
    const unit = order?.units.findIndex(({ id }) => id);
    if (!order || unit < 0) return;
    const [pile] = order.units.splice(unit, 1);
    await at.takeBack(order.placed, { sellable: 1, batch_id: pile.id });
    seen.add('a return');
    model.giveBack([pile]);
  },
  async expire(model, _, pick) {
    const days = 1 + (pick % 12);
    model.day += days;
    await at.passDays(days);
    for (const order of model.orders.filter(({ state }) => state === 'unsent')) {
      const old = order.units.filter((pile) => !pile.isRecalled && !model.isOnSale(pile));
      if (old.length === 0 || old.length > model.stock()) continue;
      seen.add('a replacement');
      model.giveBack(old);
      order.units = [
        ...order.units.filter((pile) => !old.includes(pile)),
        ...model.take(old.length),
      ];
    }
  },
  async recall(model, _, pick) {
    const open = model.batches.filter(({ isRecalled }) => !isRecalled);
    const batch = open[pick % open.length];
    if (!batch) return;
    batch.isRecalled = true;
    const having = (wanted) =>
      model.orders.flatMap(({ state, units, placed }) =>
        state === wanted && units.includes(batch) ? placed.data.reference_number : [],
      );
    if (having('sent').length > 0) seen.add('a recall of what was sent');
    expect(await at.data('POST', `/batches/${batch.id}/recall`, {})).toEqual({
      orders: having('sent'),
      held: having('unsent'),
    });
  },
};

const WEIGHTS = { receive: 4, sell: 5, cancel: 2, deliver: 3, return: 2, expire: 2, recall: 1 };
const step = fc.tuple(
  fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, times]) => Array(times).fill(name))),
  fc.nat(1000),
  fc.integer({ min: 1, max: 5 }),
);

const story = fc.noBias(fc.array(step, { minLength: 40, maxLength: 40 }));
const stories = fc.sample(story, { seed: 23, numRuns: 6 }).map((steps, at) => [at + 1, steps]);

test.each(stories)(
  "story %i: a variant's stock is always its sellable batches and its undated units",
  async (_, steps) => {
    const [model, id] = [new Model(), await at.product('C', { stock: 3 })];
    const { id: productId } = (await at.cartOf([[id, 1]])).cart_items[0].product;
    for (const [name, pick, count] of steps) {
      await STEPS[name](model, id, pick, count);
      const { data, product } = (
        await at.call('GET', `/batches?view=all&per_page=50&product_id=${productId}`)
      ).body;
      const held = (batch) =>
        model.orders
          .flatMap(({ state, units }) => (state === 'unsent' ? units : []))
          .filter((pile) => pile === batch).length;
      expect({ name, ...product.variants[0] }).toMatchObject({
        name,
        stock: model.stock(),
        undated: model.undated.free,
      });
      expect(
        data.reverse().map((batch) => [batch.quantity, batch.held, batch.state === 'on_sale']),
      ).toEqual(model.batches.map((batch) => [batch.free, held(batch), model.isOnSale(batch)]));
    }
  },
);

test('the stories have met every hard case', () => {
  expect([...seen].sort()).toEqual([
    'a cancellation of units that are off sale',
    'a held order',
    'a recall of what was sent',
    'a replacement',
    'a return',
    'a sale across batches',
  ]);
});

// The embedded database has one connection, so nothing races there.
(testServerUrl ? test : test.skip)(
  '50 buyers who race across two batches get each unit once',
  async () => {
    const id = await at.product('C', { stock: 0 });
    const batches = [await at.receive(id, 'SOON', 60, 17), await at.receive(id, 'LATE', 300, 24)];
    const carts = await Promise.all(
      Array.from({ length: 50 }, (_, buyer) => at.cartOf([[id, 1 + (buyer % 2)]])),
    );
    const answers = await Promise.all(carts.map((cart) => at.checkout(cart)));

    const won = answers.filter(({ status }) => status === 200).map(({ body }) => body);
    expect(new Set(answers.map(({ body }) => body.code))).toEqual(
      new Set([undefined, 'out_of_stock']),
    );
    const units = await Promise.all(won.map(at.unitsOf));
    expect(units.map(({ SOON = 0, LATE = 0 }) => SOON + LATE)).toEqual(
      won.map(({ data }) => data.items[0].quantity),
    );
    const total = (code) => units.reduce((sum, each) => sum + (each[code] ?? 0), 0);
    // One unit stays if only buyers of two were left for it.
    const left = await at.stockOf(id);
    expect([total('SOON'), total('LATE') + left, left <= 1]).toEqual([17, 24, true]);
    expect(await Promise.all(batches.map(at.batch))).toMatchObject([
      { quantity: 0, held: 17 },
      { quantity: left, held: 24 - left },
    ]);
  },
);
