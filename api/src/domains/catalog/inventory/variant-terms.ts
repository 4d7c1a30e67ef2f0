import type { VariantTerms } from '@afiya/contracts/backoffice/variants';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import type { Money } from '@afiya/contracts/common/money';
import { Refusal } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';
import type { variants } from '../catalog-tables';

type Terms = Pick<
  typeof variants.$inferSelect,
  'shelfPrice' | 'reducedPrice' | 'stock' | 'buyOneGetOne' | 'oversell'
>;

export function viewTerms(row: Terms & { id: number }): VariantTerms {
  return {
    id: row.id,
    shelf_price: fromFils(row.shelfPrice),
    reduced_price: row.reducedPrice === null ? null : fromFils(row.reducedPrice),
    stock: row.stock,
    buy_one_get_one: row.buyOneGetOne,
    oversell: row.oversell,
  };
}

const count = (stock: number | null): string => (stock === null ? 'not counted' : `${stock}`);
const price = (money: Money | null): string => (money ? formatAed(toFils(money.amount)) : 'none');
const onOff = (isOn?: boolean): string => (isOn ? 'on' : 'off');

const WORDS: Record<string, (terms: VariantTerms) => string> = {
  price: (terms) => price(terms.shelf_price),
  'sale price': (terms) => price(terms.reduced_price),
  stock: (terms) => count(terms.stock),
  'selling on at 0': (terms) => onOff(terms.oversell),
  'Buy 1 Get 1': (terms) => onOff(terms.buy_one_get_one),
};

/** A stock that somebody has counted is a limit, unless they say that it is to sell on at 0. */
export function oversellAfter(
  old: { oversell: boolean },
  asked: { stock?: number | null; oversell?: boolean },
): boolean {
  return asked.oversell ?? (old.oversell && asked.stock === undefined);
}

/** Setting a stock that has moved since it was read would undo the sales in between. */
export function requireStockAsSeen(
  field: string,
  now: number | null,
  seen: number | null | undefined,
): void {
  if (seen === undefined || seen === now) return;
  const message = `The stock went from ${count(seen)} to ${count(now)} while you were editing. Check your figure and save again`;
  throw new Refusal(409, 'stock_changed', message, { [field]: [message] });
}

/** For the action log, such as "price AED 50.00 → AED 45.00". */
export function changedTerms(before: VariantTerms, after: VariantTerms): string[] {
  return Object.entries(WORDS)
    .filter(([, say]) => say(before) !== say(after))
    .map(([name, say]) => `${name} ${say(before)} → ${say(after)}`);
}
