import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { CATALOGUE_CHANGED } from '../../catalog/barrel';
import { takeUse } from '../promotions/barrel';
import { lockVariants, nameOf, returnStock, takeStock } from '../../catalog/inventory/barrel';
import type { OrderLine, OrderRow } from './order-tables';
import { unitsOf } from './line-units';

export type UnreservedLine = Omit<OrderLine, 'stockTaken'>;

async function announceStock(tx: Db, changes: Changes, lines: OrderLine[]): Promise<void> {
  const productIds = lines.filter((line) => line.stockTaken > 0).map((line) => line.productId);
  if (productIds.length > 0) await changes.announce(tx, CATALOGUE_CHANGED, productIds);
}

/** Takes the stock and one use of the code, or refuses, which must roll the transaction back. */
export async function reserve(
  tx: Db,
  changes: Changes,
  order: { lines: UnreservedLine[]; couponCode: string | null },
): Promise<OrderLine[]> {
  await lockVariants(
    tx,
    order.lines.map((line) => line.variantId),
  );
  const lines: OrderLine[] = [];
  for (const line of order.lines) {
    const stockTaken = await takeStock(tx, line.variantId, line.quantity);
    if (stockTaken === null)
      throw new Refusal(409, 'out_of_stock', `${nameOf(line)} is out of stock`);
    lines.push({ ...line, stockTaken });
  }
  if (order.couponCode && !(await takeUse(tx, order.couponCode))) {
    throw new Refusal(409, 'total_changed', `The code ${order.couponCode} has been used up`);
  }
  await announceStock(tx, changes, lines);
  return lines;
}

/** Moves the stock by the difference between two states of an order's units. */
export async function returnUnits(
  tx: Db,
  changes: Changes,
  before: OrderRow,
  after: OrderRow,
): Promise<void> {
  const returned = after.lines.flatMap((line, at) => {
    const earlier = unitsOf(before, before.lines[at] as OrderLine).restocked;
    const count = line.stockTaken > 0 ? unitsOf(after, line).restocked - earlier : 0;
    return count > 0 ? [{ ...line, count }] : [];
  });
  await lockVariants(
    tx,
    returned.map((line) => line.variantId),
  );
  for (const { variantId, count } of returned) await returnStock(tx, variantId, count);
  await announceStock(tx, changes, returned);
}
