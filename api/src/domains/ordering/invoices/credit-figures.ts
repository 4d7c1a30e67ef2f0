import { spread, sum } from '../../../core/money/allocation';
import { vatWithin } from '../../../core/money/vat';
import { zeroRatedIn, type Credit, type DocumentContent, type SaleLine } from './invoice-content';

// What a credit note takes off each rate. Nothing here reads or writes.

type Issued = Pick<DocumentContent, 'total' | 'vat' | 'zeroRatedTotal' | 'credit'>;
type Figures = Pick<Credit, 'valueBefore' | 'amount' | 'vat' | 'zeroRatedTotal' | 'lines'>;

export interface CreditAsked {
  amount: number;
  lines?: SaleLine[];
  /** Given when the lines' amounts are exact, and add up to it and to `amount`. */
  vat?: number;
}

const within = (least: number, value: number, most: number): number =>
  Math.min(Math.max(least, value), most);

const shareOut = (amount: number, weights: number[]): number[] =>
  spread(
    amount,
    weights.map((weight, key) => ({ key, weight })),
  );

const totalsOf = (lines: SaleLine[]): number[] => lines.map(({ total }) => total);

function leftOf(documents: Issued[]) {
  const left = (part: (figures: Omit<Issued, 'credit'>) => number) =>
    sum(
      documents.map(({ credit, ...invoice }) =>
        credit ? -part({ ...credit, total: credit.amount }) : part(invoice),
      ),
    );
  const [total, zeroRated] = [left((it) => it.total), left((it) => it.zeroRatedTotal ?? 0)];
  return { total, zeroRated, standard: total - zeroRated, vat: left((it) => it.vat) };
}

/** Stands for the goods that stay, when a note must take from a rate that none of its lines has. */
const otherItems = (total: number, zeroRated: boolean): SaleLine => ({
  description: 'Other items of the order',
  descriptionAr: 'بنود أخرى من الطلب',
  quantity: 1,
  unitPrice: total,
  discount: 0,
  total,
  vat: 0,
  ...(zeroRated && { zeroRated }),
});

/** An earlier refund may have left less than the lines cost. */
function fitted(lines: SaleLine[], amount: number, zeroRated: boolean): SaleLine[] {
  if (amount > 0 && sum(totalsOf(lines)) === 0) return [...lines, otherItems(amount, zeroRated)];
  const totals = shareOut(amount, totalsOf(lines));
  return lines.map((line, at) => {
    const total = totals[at] ?? 0;
    return { ...line, total, discount: Math.max(0, line.quantity * line.unitPrice - total) };
  });
}

/**
 * A note for lines is at their rates, and one for a plain amount is shared between the rates by what
 * is left of each. Neither takes more of a rate, or of the VAT, than the order's documents have left.
 */
export function creditFigures(
  documents: Issued[],
  { amount, lines = [], vat: exactVat }: CreditAsked,
): Figures {
  const left = leftOf(documents);
  const worth = sum(totalsOf(lines));
  const [wanted = 0] = shareOut(
    amount,
    worth > 0 ? [zeroRatedIn(lines), worth - zeroRatedIn(lines)] : [left.zeroRated, left.standard],
  );
  const zeroRatedTotal = within(amount - left.standard, wanted, left.zeroRated);
  const standard = amount - zeroRatedTotal;
  // So the last note at 5% takes whatever VAT rounding has left.
  const allowed = (vat: number) => within(left.vat - (left.standard - standard), vat, left.vat);
  const figures = { valueBefore: left.total, amount, zeroRatedTotal };

  if (worth === 0) return { ...figures, vat: allowed(vatWithin(standard)) };
  if (exactVat !== undefined && zeroRatedTotal === wanted && allowed(exactVat) === exactVat)
    return { ...figures, vat: exactVat, lines };

  const atRate = (isZero: boolean) => lines.filter(({ zeroRated = false }) => zeroRated === isZero);
  const taxed = fitted(atRate(false), standard, false);
  const own = totalsOf(taxed).map(vatWithin);
  const vat = allowed(sum(own));
  const vats = vat === sum(own) ? own : shareOut(vat, totalsOf(taxed));
  return {
    ...figures,
    vat,
    lines: [
      ...fitted(atRate(true), zeroRatedTotal, true),
      ...taxed.map((line, at) => ({ ...line, vat: vats[at] ?? 0 })),
    ],
  };
}
