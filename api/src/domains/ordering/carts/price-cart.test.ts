import fc from 'fast-check';
import { instalments, sum } from '../../../core/money/allocation';
import { vatWithin } from '../../../core/money/vat';
import { priceCart } from './price-cart';

const rates = { standard: { fee: 1575, freeFrom: 20000 }, express: { fee: 2625, freeFrom: 40000 } };
const line =
  (variantId, unitPrice) =>
  (quantity, buyOneGetOne = false) => ({ variantId, unitPrice, quantity, buyOneGetOne });
const [A, B, C] = [line(1, 10500), line(2, 4200), line(3, 1061)];
const terms = (given) => ({
  code: 'X',
  basisPointsOff: null,
  amountOff: null,
  minTotal: null,
  maxUses: null,
  uses: 0,
  startsOn: null,
  endsOn: null,
  ...given,
});
const TEN = terms({ basisPointsOff: 1000 });
const OFF10 = terms({ amountOff: 1000 });
const price = (lines, code = null, now = '2027-03-01T06:00:00Z') =>
  priceCart({ lines, code, rates, now: new Date(now) });

test.each([
  ['1 A', [A(1)], null, 10500, { fee: 1575, total: 12075, vat: 575 }],
  ['10 C', [C(10)], null, 10610, { total: 12185, vat: 580 }],
  ['2 A', [A(2)], null, 21000, { fee: 0, total: 21000 }],
  ['2 A with OFF10', [A(2)], OFF10, 20000, { fee: 0, total: 20000 }],
  ['2 A with TEN', [A(2)], TEN, 18900, { remainingForFree: 1100, total: 20475, vat: 975 }],
  ['1 A with TEN', [A(1)], TEN, 9450, { total: 11025 }],
  ['3 B', [B(3)], null, 12600, { total: 14175 }],
  ['a code larger than the goods', [B(1)], terms({ amountOff: 9900 }), 0, { total: 1575, vat: 75 }],
  ['half a fils off, rounded up', [line(4, 1005)(1)], TEN, 904, { total: 2479 }],
])('%s, by standard delivery', (_, lines, code, goods, order) => {
  expect(price(lines, code)).toMatchObject({ total: goods, delivery: { standard: order } });
});

test('VAT is taken from the line, not from the unit', () => {
  expect(price([C(10)]).lines[0]).toMatchObject({ total: 10610, vat: 505 });
});

test('express has its own fee and threshold, and pickup is free', () => {
  expect(price([A(3)]).delivery).toMatchObject({
    express: { fee: 2625, remainingForFree: 8500 },
    pickup: { fee: 0, total: 31500 },
  });
  expect(price([A(4)]).delivery.express.fee).toBe(0);
});

test('Buy 1 Get 1 makes every second unit free', () => {
  expect([1, 2, 3, 4].map((n) => price([A(n, true)]).total)).toEqual([10500, 10500, 21000, 21000]);
});

test('an offer excludes a code from its first unit', () => {
  expect(price([B(1), A(2, true)], TEN)).toMatchObject({
    total: 14700,
    codeRefusal: { code: 'coupon_with_offer' },
  });
  expect(price([A(1, true)], TEN).codeRefusal.code).toBe('coupon_with_offer');
});

test.each([
  ['2027-11-10T19:59:59Z', 'coupon_not_started'],
  ['2027-11-10T20:00:00Z', undefined],
  ['2027-11-11T19:59:59Z', undefined],
  ['2027-11-11T20:00:00Z', 'coupon_expired'],
])('a code for 11 November at %s: %s', (now, refusal) => {
  const code = { ...TEN, startsOn: '2027-11-11', endsOn: '2027-11-11' };
  expect(price([A(1)], code, now).codeRefusal?.code).toBe(refusal);
});

test.each([
  [{ minTotal: 10500 }, undefined],
  [{ minTotal: 10501 }, 'coupon_min_total'],
  [{ maxUses: 2, uses: 1 }, undefined],
  [{ maxUses: 2, uses: 2 }, 'coupon_used_up'],
])('a code with %j: %s', (given, refusal) => {
  expect(price([A(1)], { ...TEN, ...given }).codeRefusal?.code).toBe(refusal);
});

test('131.75 is paid as 3 × 32.94 + 32.93', () => {
  expect(instalments(13175)).toEqual([3294, 3294, 3294, 3293]);
});

describe('for any cart, code and offer', () => {
  const fils = fc.oneof(fc.nat(30), fc.nat(50_000), fc.nat(100_000_000));
  const lines = fc.uniqueArray(
    fc.record({
      variantId: fc.nat(1000),
      unitPrice: fc.oneof(fils, fc.constant(1061)),
      quantity: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 999 })),
      buyOneGetOne: fc.nat(15).map((n) => n === 7),
      zeroRated: fc.boolean(),
    }),
    { selector: (each) => each.variantId, maxLength: 12 },
  );
  const code = fc.option(
    fc
      .oneof(fc.record({ amountOff: fils }), fc.record({ basisPointsOff: fc.nat(10_000) }))
      .map(terms),
  );
  const holds = (check) => fc.assert(fc.property(lines, code, check), { numRuns: 500 });

  test('lines add up to totals', () =>
    holds((given, code) => {
      const cart = price(given, code);
      for (const part of ['discount', 'total', 'vat']) {
        expect(sum(cart.lines.map((each) => each[part]))).toBe(cart[part]);
      }
      expect(cart.total).toBe(cart.subtotal - cart.discount);
      for (const quote of Object.values(cart.delivery)) {
        expect([quote.total, quote.vat]).toEqual([cart.total + quote.fee, cart.vat + quote.feeVat]);
      }
      if (code && code.amountOff !== null && !cart.codeRefusal) {
        expect(cart.discount).toBe(Math.min(code.amountOff, cart.subtotal));
      }
    }));

  test('a rate changes only the VAT of its own line', () =>
    holds((given, code) => {
      const cart = price(given, code);
      const taxed = price(
        given.map((each) => ({ ...each, zeroRated: false })),
        code,
      );
      expect(cart.lines.map(({ total, vat }) => [total, vat])).toEqual(
        taxed.lines.map(({ total }, at) => [total, given[at].zeroRated ? 0 : vatWithin(total)]),
      );
      expect(cart.delivery.express.feeVat).toBe(taxed.delivery.express.feeVat);
    }));

  test('every amount is whole fils, and none is negative', () =>
    holds((given, code) => {
      const cart = price(given, code);
      const amounts = [cart, ...cart.lines, ...Object.values(cart.delivery)].flatMap(Object.values);
      const wrong = amounts.filter(
        (n) => typeof n === 'number' && !(Number.isSafeInteger(n) && n >= 0),
      );
      expect(wrong).toEqual([]);
    }));

  test('the order of adding does not matter', () =>
    holds((given, code) => {
      const byId = (a, b) => a.variantId - b.variantId;
      const sorted = (cart) => ({ ...cart, lines: cart.lines.toSorted(byId) });
      for (const reordered of [given.toReversed(), given.toSorted(byId)]) {
        expect(sorted(price(reordered, code))).toEqual(sorted(price(given, code)));
      }
    }));

  test('VAT is the nearest fils to 5/105, and instalments add up', () =>
    fc.assert(
      fc.property(fils, (amount) => {
        expect(Math.abs(vatWithin(amount) * 21 - amount)).toBeLessThanOrEqual(10);
        expect(sum(instalments(amount))).toBe(amount);
        expect(Math.min(...instalments(amount))).toBeGreaterThanOrEqual(0);
      }),
    ));
});
