import { refundForUnits } from '@afiya/contracts/backoffice/refund-share';
import fc from 'fast-check';
import { sum } from '../../../core/money/allocation';
import { priceInForce } from '../../catalog/promotions/price-in-force';
import { withQuantity } from '../corrections/plan-correction';
import { withGift, withoutGift } from '../gifts/gift-lines';
import { planRefund } from '../orders/staff-refunds';
import { plainDiscount } from '../promotions/coupon-terms';
import { priceCart } from './price-cart';

const rates = { standard: { fee: 1575, freeFrom: 20000 }, express: { fee: 2625, freeFrom: null } };
const now = new Date('2027-03-01T06:00:00Z');
const VARIANTS = 6;

const fils = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 50_000 }));
const basisPoints = fc.integer({ min: 1, max: 10_000 });
const rarely = fc.nat(19).map((n) => n === 7);
const variantId = fc.nat(VARIANTS - 1);

const deal = fc
  .record({ id: fc.nat(), basisPointsOff: fc.integer({ min: 1, max: 9999 }), buyOneGetOne: rarely })
  .map((terms) => ({ ...terms, name: 'Sale', startsAt: 0, endsAt: null }));

/** A variant at the price that its markdown and promotions give it. */
const offer = fc
  .record({
    regular: fils,
    markdown: fc.option(fils, { freq: 2 }),
    deals: fc.array(deal, { maxLength: 2 }),
    zeroRated: fc.boolean(),
  })
  .map(({ regular, markdown, deals, zeroRated }) => {
    const own = {
      regularPrice: regular,
      price: Math.min(markdown ?? regular, regular),
      buyOneGetOne: false,
    };
    const { price, buyOneGetOne } = priceInForce(own, deals);
    return {
      unitPrice: price,
      buyOneGetOne,
      zeroRated,
      regularPrice: price < regular ? regular : undefined,
    };
  });

const code = fc
  .tuple(
    fc.oneof(
      fc.record({ amountOff: fils }),
      fc.record({ basisPointsOff: basisPoints }),
      fc.constant({}),
    ),
    fc.record({
      excludesReduced: fc.boolean(),
      freeDelivery: fc.boolean(),
      productIds: fc.option(fc.uniqueArray(variantId), { nil: undefined, freq: 2 }),
    }),
  )
  .map(([off, terms]) => ({ ...plainDiscount(off), code: 'X', ...terms }));

const inputs = fc
  .record({
    offers: fc.array(offer, { minLength: VARIANTS, maxLength: VARIANTS }),
    chosen: fc.uniqueArray(fc.tuple(variantId, fc.integer({ min: 1, max: 7 })), {
      selector: ([id]) => id,
      minLength: 1,
    }),
    gifts: fc.array(fc.record({ variant: variantId, minTotal: fils, stock: fc.nat(9) }), {
      maxLength: 3,
    }),
    code: fc.option(code),
    subscription: fc.oneof(
      { weight: 4, arbitrary: fc.constant(0) },
      { weight: 1, arbitrary: basisPoints },
    ),
  })
  .map(({ offers, chosen, gifts, code, subscription }) => {
    const lineOf = (id, quantity) => ({ ...offers[id], variantId: id, productId: id, quantity });
    const lines = chosen.map(([id, quantity]) => lineOf(id, quantity));
    return subscription
      ? {
          lines: lines.map((line) => ({ ...line, buyOneGetOne: false })),
          code: plainDiscount({ basisPointsOff: subscription }),
          gifts: [],
        }
      : {
          lines,
          code,
          gifts: gifts.map(({ variant, ...gift }, id) => ({
            ...gift,
            id,
            line: lineOf(variant, 1),
          })),
        };
  });

const holds = (check) =>
  fc.assert(
    fc.property(inputs, (input) => {
      const cart = priceCart({ ...input, rates, now });
      check({ input, cart, order: withGift(cart) });
    }),
    { numRuns: 400 },
  );

describe('for any mix of markdown, promotion, code, gift and subscription', () => {
  test("an order's lines add up, one for each variant, to what the cart showed", () =>
    holds(({ cart, order: { lines, subtotal, discount } }) => {
      const total = (part) => sum(lines.map(part));
      expect([
        total((line) => line.unitPrice * line.quantity),
        total((line) => line.discount),
        total((line) => line.total),
        total((line) => line.vat),
        subtotal - discount,
        new Set(lines.map((line) => line.variantId)).size,
      ]).toEqual([subtotal, discount, cart.total, cart.vat, cart.total, lines.length]);
      expect(withoutGift({ lines, subtotal, discount })).toEqual({
        lines: cart.lines,
        subtotal: cart.subtotal,
        discount: cart.discount,
      });
    }));

  test('every amount is whole fils, none is negative, and every discount has its cause', () =>
    holds(({ input, cart, order }) => {
      const amounts = [cart, order, ...order.lines, ...Object.values(cart.delivery)].flatMap(
        Object.values,
      );
      expect(
        amounts.filter((n) => typeof n === 'number' && !(Number.isSafeInteger(n) && n >= 0)),
      ).toEqual([]);
      if (input.code?.code === '') return;
      for (const {
        discount,
        codeShare = 0,
        gift,
        buyOneGetOne,
        quantity,
        unitPrice,
      } of order.lines) {
        const free = buyOneGetOne ? Math.floor((quantity - (gift ? 1 : 0)) / 2) : 0;
        expect(discount).toBe(codeShare + (gift?.worth ?? 0) + free * unitPrice);
      }
    }));

  test('every line, bought or given, is at the rate of its product', () =>
    holds(({ input, order }) => {
      const offered = [...input.lines, ...input.gifts.map(({ line }) => line)];
      for (const line of order.lines) {
        const { zeroRated } = offered.find(({ variantId }) => variantId === line.variantId);
        expect(line).toMatchObject({ zeroRated, vat: zeroRated ? 0 : Math.round(line.total / 21) });
      }
    }));

  test('a code touches only what it covers, and waives delivery only while it holds', () =>
    holds(({ input: { code }, cart }) => {
      const isLeftOut = (line) =>
        (code?.excludesReduced && line.regularPrice) ||
        code?.productIds?.includes(line.productId) === false;
      expect(cart.lines.filter((line) => isLeftOut(line) && line.codeShare)).toEqual([]);
      expect(cart.delivery.express).toMatchObject(
        code?.freeDelivery && !cart.codeRefusal ? { fee: 0, waived: 2625 } : { fee: 2625 },
      );
    }));

  test('the gift is that of the highest total reached, of which a unit is left', () =>
    holds(({ input, cart }) => {
      const bought = (id) => input.lines.find((line) => line.variantId === id)?.quantity ?? 0;
      const earned = input.gifts.filter(
        ({ minTotal, stock, line }) => minTotal <= cart.total && stock > bought(line.variantId),
      );
      expect(cart.gift).toBe(earned.sort((a, b) => b.minTotal - a.minTotal)[0] ?? null);
    }));

  test('refunds, a unit at a time, return what was paid, and nothing for the gift', () =>
    holds(({ cart, order: { lines } }) => {
      const { fee, total } = cart.delivery.express;
      const order = {
        status: 'delivered',
        paymentStatus: 'paid',
        total,
        deliveryFee: fee,
        balance: 0,
        returns: [],
        lines,
      };
      const earlier = [];
      for (const { variantId, quantity } of lines) {
        for (let unit = 0; unit < quantity && total > 0; unit += 1) {
          const asked = { lines: [{ variantId, quantity: 1 }], delivery: false, restock: true };
          const plan = planRefund(order, earlier, asked);
          order.lines = plan.lines;
          earlier.push({ amount: plan.amount, lines: plan.refundedUnits });
        }
      }
      expect(sum(earlier.map(({ amount }) => amount))).toBe(cart.total);
      for (const line of lines.filter(({ gift }) => gift))
        expect(refundForUnits({ ...line, hasGift: true, refunded: line.quantity - 1 }, 1)).toBe(0);
    }));

  test('a correction never charges for the gift, or leaves a share above its discount', () =>
    holds(({ order }) => {
      for (const line of order.lines) {
        for (const quantity of [1, Math.max(1, line.quantity - 1), line.quantity + 1]) {
          const { total, discount, codeShare = 0, gift } = withQuantity(line, quantity);
          expect(total).toBeGreaterThanOrEqual(0);
          expect(discount).toBeGreaterThanOrEqual(codeShare + (gift?.worth ?? 0));
        }
      }
    }));
});
