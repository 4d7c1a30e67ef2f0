import type { Changes } from '../../database/changes';
import type { Db } from '../../database/database';
import { Refusal } from '../../http/refusal';
import { CATALOGUE_CHANGED } from '../catalogue';
import { returnUse, takeUse } from '../coupons';
import { lockVariants, nameOf, returnStock, takeStock } from '../stock';
import type { OrderLine, OrderRow } from './tables';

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

export async function release(
  tx: Db,
  changes: Changes,
  { lines, couponCode }: OrderRow,
): Promise<void> {
  await lockVariants(
    tx,
    lines.map((line) => line.variantId),
  );
  for (const { variantId, stockTaken } of lines) await returnStock(tx, variantId, stockTaken);
  if (couponCode) await returnUse(tx, couponCode);
  await announceStock(tx, changes, lines);
}
