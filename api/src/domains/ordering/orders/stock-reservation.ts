import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { returnStock, takeStock, type Audience, type StockCause } from '../../catalog';
import { takeUse } from '../promotions/coupons';
import { isInShop, unitsOf } from './line-units';
import type { OrderLine, OrderRow } from './order-tables';

export type UnreservedLine = Omit<OrderLine, 'stockTaken'>;

/** Takes the stock and one use of the code, or refuses, which must roll the transaction back. */
export async function reserve(
  tx: Db,
  audience: Audience,
  order: { lines: UnreservedLine[]; couponCode: string | null },
  cause: StockCause,
): Promise<OrderLine[]> {
  const lines = await takeStock(tx, audience, order.lines, cause);
  const { couponCode: code } = order;
  if (code && !(await takeUse(tx, code))) {
    throw new Refusal(409, 'total_changed', (t) => t('The code {code} has been used up', { code }));
  }
  return lines.map((line, at) => ({ id: at + 1, ...line }));
}

/** Moves the stock by the difference between two states of an order's units. */
export async function returnUnits(
  tx: Db,
  audience: Audience,
  before: OrderRow,
  after: OrderRow,
  actor: string,
): Promise<void> {
  const returned = after.lines.flatMap((line, at) => {
    const earlier = unitsOf(before, before.lines[at] as OrderLine).restocked;
    // Goods that have left are in no count that was made since the sale.
    const changesStock = line.stockTaken > 0 || !isInShop(before);
    const count = changesStock ? unitsOf(after, line).restocked - earlier : 0;
    return count > 0 ? [{ ...line, quantity: count }] : [];
  });
  const kind =
    after.status === before.status
      ? 'return'
      : after.status === 'returned'
        ? 'failed_delivery'
        : 'cancellation';
  await returnStock(tx, audience, returned, { kind, reference: after.reference, actor });
}
