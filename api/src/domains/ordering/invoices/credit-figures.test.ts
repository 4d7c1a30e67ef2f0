import fc from 'fast-check';
import { sum } from '../../../core/money/allocation';
import { vatOnGoods } from '../../../core/money/vat';
import { creditFigures } from './credit-figures';
import { zeroRatedIn } from './invoice-content';

const line = (total, zeroRated = false) => ({
  ...{ description: zeroRated ? 'Insulin' : 'Collagen', quantity: 1, discount: 0 },
  ...{ unitPrice: total, total, vat: vatOnGoods(total, { zeroRated }), zeroRated },
});
const partOf = (lines, part) => sum(lines.map((each) => each[part]));

/** The notes that an invoice of these lines gets, one after another. */
function notesOn(lines, ...asked) {
  const invoice = { total: partOf(lines, 'total'), vat: partOf(lines, 'vat') };
  const documents: any[] = [{ ...invoice, zeroRatedTotal: zeroRatedIn(lines) }];
  for (const each of asked) documents.push({ credit: creditFigures(documents, each) });
  return documents.slice(1).map(({ credit }) => credit);
}

const [taxed, untaxed] = [line(10500), line(10500, true)];

test.each([
  ['a zero-rated line', { amount: 10500, lines: [untaxed] }, 0, 10500],
  ['a line at 5%', { amount: 10500, lines: [taxed] }, 500, 0],
  ['a plain amount', { amount: 4200 }, 100, 2100],
])('a note for %s takes its own VAT', (_, asked, vat, zeroRatedTotal) => {
  expect(notesOn([taxed, untaxed], asked)).toMatchObject([{ vat, zeroRatedTotal }]);
});

test('a plain amount follows what is left, and not what was sold', () => {
  const notes = notesOn([taxed, untaxed], { amount: 10500, lines: [taxed] }, { amount: 4200 });
  expect(notes[1]).toMatchObject({ vat: 0, zeroRatedTotal: 4200 });
});

test('a line whose rate has been partly credited takes the rest from the other, and says so', () => {
  const notes = notesOn([taxed, untaxed], { amount: 4200 }, { amount: 10500, lines: [untaxed] });
  expect(notes[1].lines).toMatchObject([
    { description: 'Insulin', total: 8400, vat: 0 },
    { description: 'Other items of the order', total: 2100, vat: 100 },
  ]);
});

test('an invoice from before there were rates is at 5%', () => {
  expect(creditFigures([{ total: 12185, vat: 580 }], { amount: 2100 })).toMatchObject({
    vat: 100,
    zeroRatedTotal: 0,
  });
});

test('any notes that credit a whole invoice add up to it, rate by rate, and each to its lines', () => {
  const fils = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 50_000 }));
  const sold = fc.array(fc.tuple(fils, fc.boolean()), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(sold, fc.array(fc.oneof(fils, fc.uniqueArray(fc.nat(3)))), (goods, refunds) => {
      const lines = goods.map(([total, zeroRated]) => line(total, zeroRated));
      let left = partOf(lines, 'total');
      const asked = [...refunds, Infinity].flatMap((refund) => {
        const named = Array.isArray(refund) ? lines.filter((_, at) => refund.includes(at)) : [];
        const amount = Math.min(left, Array.isArray(refund) ? partOf(named, 'total') : refund);
        left -= amount;
        return amount > 0 ? [{ amount, lines: named }] : [];
      });
      const notes = notesOn(lines, ...asked);
      expect(partOf(notes, 'vat')).toBe(partOf(lines, 'vat'));
      expect(partOf(notes, 'zeroRatedTotal')).toBe(zeroRatedIn(lines));
      for (const { amount, vat, zeroRatedTotal, lines: own } of notes) {
        expect(Math.min(vat, zeroRatedTotal, amount - vat - zeroRatedTotal)).toBeGreaterThan(-1);
        if (own)
          expect([partOf(own, 'total'), partOf(own, 'vat'), zeroRatedIn(own)]).toEqual([
            amount,
            vat,
            zeroRatedTotal,
          ]);
      }
    }),
    { numRuns: 500 },
  );
});
