import { spread, sum } from '../../../core/money/allocation';
import type { Credit, SaleLine } from '../invoices/invoice-content';
import { quantityIn } from '../orders/line-units';
import type { RefundRow } from '../orders/order-tables';
import { MEASURES, namedItem, NOTHING } from './ledger-items';
import type { Item } from './ledger-tables';

type Refunded = Pick<RefundRow, 'lines' | 'delivery'>;

export const leavesNothing = ({ amount, valueBefore }: Credit): boolean => amount === valueBefore;

function shareOut(amount: number, ...choices: number[][]): number[] {
  const weights = choices.find((each) => sum(each) > 0) ?? [];
  return spread(
    amount,
    weights.map((weight, key) => ({ key, weight })),
  );
}

/** Units take back their share of what was given away with them. A gift is the last unit to go. */
function unitsOf(balance: Item, asked: number): Item {
  const units = Math.min(asked, balance.units);
  const bought = balance.units - (balance.giftWorth > 0 ? 1 : 0);
  const part = (whole: number) =>
    bought > 0 ? Math.round((whole * Math.min(units, bought)) / bought) : 0;
  return {
    ...balance,
    ...NOTHING,
    units,
    discount: part(balance.discount),
    reduction: part(balance.reduction),
    freeWorth: part(balance.freeWorth),
    giftWorth: units > bought ? balance.giftWorth : 0,
  };
}

function listed(
  { variantId, description, quantity, total, vat }: SaleLine,
  balances: Item[],
): Item {
  const matches = balances.filter((item) =>
    variantId === undefined ? item.name === description : item.variantId === variantId,
  );
  const balance =
    matches.findLast(({ units }) => units > 0) ?? matches.at(-1) ?? namedItem(description);
  return { ...unitsOf(balance, quantity), total, vat };
}

/**
 * A note that lists nothing is shared over what is left of the order. One of version 0.1.0 may be for
 * goods all the same, which its refund names.
 */
function shared({ amount, vat }: Credit, balances: Item[], refund?: Refunded): Item[] {
  const items = balances.map((item) =>
    unitsOf(item, quantityIn(refund?.lines ?? [], item.variantId ?? 0)),
  );
  const left = balances.map(({ total }) => Math.max(0, total));
  const named = balances.map(({ isFee, units }, at) => {
    const share = isFee
      ? Number(refund?.delivery ?? false)
      : (items[at]?.units ?? 0) / (units || 1);
    return Math.round((left[at] ?? 0) * share);
  });
  const totals = shareOut(amount, named, left);
  // By each item's own rate, so that one which bore no VAT gives none back.
  const taxed = balances.map((item, at) =>
    item.total > 0 ? Math.ceil(((totals[at] ?? 0) * Math.max(0, item.vat)) / item.total) : 0,
  );
  const vats = shareOut(vat, taxed, totals);
  return items.map((item, at) => ({ ...item, total: totals[at] ?? 0, vat: vats[at] ?? 0 }));
}

function takenBack(credit: Credit, balances: Item[], refund?: Refunded): Item[] {
  if (leavesNothing(credit)) return balances;
  return credit.lines?.map((line) => listed(line, balances)) ?? shared(credit, balances, refund);
}

/** The ledger's lines for a credit note, given what is left of its order. */
export function creditedItems(credit: Credit, balances: Item[], refund?: Refunded): Item[] {
  return takenBack(credit, balances, refund)
    .filter((item) => MEASURES.some((measure) => item[measure] !== 0))
    .map((item) => ({
      ...item,
      ...Object.fromEntries(MEASURES.map((measure) => [measure, 0 - item[measure]])),
    }));
}
