import type { VariantTerms } from '@afiya/contracts/backoffice/variants';
import { fromFils } from '@afiya/contracts/common/amounts';
import { Refusal } from '../../http/refusal';
import { formatAed } from '../../money/format';
import type { variants } from '../catalogue';

type Terms = Pick<
  typeof variants.$inferSelect,
  'shelfPrice' | 'reducedPrice' | 'stock' | 'buyOneGetOne'
>;

export function viewTerms(row: Terms & { id: number }): VariantTerms {
  return {
    id: row.id,
    shelf_price: fromFils(row.shelfPrice),
    reduced_price: row.reducedPrice === null ? null : fromFils(row.reducedPrice),
    stock: row.stock,
    buy_one_get_one: row.buyOneGetOne,
  };
}

const count = (stock: number | null): string => (stock === null ? 'not counted' : `${stock}`);
const price = (fils: number | null): string => (fils === null ? 'none' : formatAed(fils));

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
export function changedTerms(before: Terms, after: Terms): string[] {
  const change = <Value>(
    name: string,
    read: (terms: Terms) => Value,
    say: (value: Value) => string,
  ) => (read(before) === read(after) ? [] : [`${name} ${say(read(before))} → ${say(read(after))}`]);
  return [
    ...change('price', (terms) => terms.shelfPrice, price),
    ...change('sale price', (terms) => terms.reducedPrice, price),
    ...change('stock', (terms) => terms.stock, count),
    ...change(
      'Buy 1 Get 1',
      (terms) => terms.buyOneGetOne,
      (isOn) => (isOn ? 'on' : 'off'),
    ),
  ];
}
