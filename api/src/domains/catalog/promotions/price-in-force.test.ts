import fc from 'fast-check';
import { sum } from '../../../core/money/allocation';
import { priceCart } from '../../ordering/carts/price-cart';
import { priceInForce, priceUnder } from './price-in-force';

const period = { id: fc.integer({ min: 1, max: 1e9 }), endsAt: fc.constantFrom(null, 1, 2) };
const deal = (terms) =>
  fc
    .record({ ...period, ...terms })
    .map((each) => ({ name: '', startsAt: 0, basisPointsOff: null, buyOneGetOne: false, ...each }));
const deals = fc.uniqueArray(
  fc.oneof(
    deal({ basisPointsOff: fc.oneof(fc.constant(2000), fc.integer({ min: 1, max: 9999 })) }),
    deal({ fixedPrice: fc.integer({ min: 1, max: 60_000 }) }),
    deal({ buyOneGetOne: fc.constant(true) }),
  ),
  { maxLength: 5, selector: ({ id }) => id },
);
const own = fc
  .tuple(
    fc.integer({ min: 1, max: 50_000 }),
    fc.option(fc.integer({ min: 1, max: 50_000 })),
    fc.boolean(),
  )
  .map(([regularPrice, markdown, buyOneGetOne]) => ({
    regularPrice,
    price: Math.min(regularPrice, markdown ?? Infinity),
    buyOneGetOne,
  }));

test.each([
  [10_500, 2000, 8400],
  [1061, 5000, 531],
  [999, 1250, 874],
  [1, 9999, 1],
])('%i fils less %i basis points is %i', (regular, basisPointsOff, price) => {
  expect(priceUnder({ basisPointsOff } as any, regular)).toBe(price);
});

test('the lowest price wins, in whatever order, and names the promotion only if it gave something', () => {
  fc.assert(
    fc.property(own, deals, (terms, all: any[]) => {
      const found = priceInForce(terms, all);
      const offered = all.map((each) => priceUnder(each, terms.regularPrice));
      expect(found.price).toBe(Math.min(terms.price, ...offered));
      expect(found.price).toBeGreaterThan(0);
      expect(found.pricedBy && priceUnder(found.pricedBy, terms.regularPrice)).toBe(
        found.price < terms.price ? found.price : undefined,
      );
      expect(found.buyOneGetOne).toBe([terms, ...all].some((each) => each.buyOneGetOne));
      expect(Boolean(found.freeUnitsBy)).toBe(found.buyOneGetOne && !terms.buyOneGetOne);
      expect(priceInForce(terms, [...all, ...all].reverse())).toEqual(found);
    }),
  );
});

test('in a cart a code comes off those prices, the lines add up, and nothing is negative', () => {
  const lines = fc.array(fc.tuple(own, deals, fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
    maxLength: 5,
  });
  const rate = { fee: 1575, freeFrom: 20_000 };
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 10_000 }), (given, basisPointsOff) => {
      const priced = given.map(([terms, all, quantity], variantId) => {
        const { price, buyOneGetOne } = priceInForce(terms, all as any);
        return { variantId, quantity, unitPrice: price, buyOneGetOne };
      });
      const cart = priceCart({
        lines: priced,
        code: {
          code: 'A',
          basisPointsOff,
          amountOff: null,
          minTotal: null,
          maxUses: null,
          uses: 0,
          startsOn: null,
          endsOn: null,
        },
        rates: { standard: rate, express: rate },
        now: new Date(0),
      });
      const paidFor = sum(
        priced.map(
          ({ unitPrice, quantity, buyOneGetOne }) =>
            unitPrice * (buyOneGetOne ? Math.ceil(quantity / 2) : quantity),
        ),
      );
      const off = priced.some((line) => line.buyOneGetOne)
        ? 0
        : (paidFor * basisPointsOff) / 10_000;
      expect(Math.abs(cart.total - (paidFor - off))).toBeLessThanOrEqual(0.5001);
      expect(sum(cart.lines.map(({ total }) => total))).toBe(cart.total);
      expect(sum(cart.lines.map(({ vat }) => vat))).toBe(cart.vat);
      for (const { total, vat, discount } of cart.lines)
        expect(Math.min(total, vat, discount)).toBeGreaterThanOrEqual(0);
    }),
  );
});
