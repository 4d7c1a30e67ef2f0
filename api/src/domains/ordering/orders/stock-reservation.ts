import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { returnStock, takeStock, type Audience, type StockCause } from '../../catalog';
import { readKnownBatches } from '../batches/batch-orders';
import { followUnits } from '../batches/line-batches';
import { takeUse } from '../promotions/coupons';
import { caseOf, lineWith } from '../recalls/recall-cases';
import { isInShop } from './line-units';
import { saveOrder } from './order-store';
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

function causeOf(before: OrderRow, after: OrderRow): StockCause['kind'] {
  if (after.status === before.status) return 'return';
  return after.status === 'returned' ? 'failed_delivery' : 'cancellation';
}

/** The batch that a variant's units have been seen to be of. */
export type SeenBatches = Map<number, number | undefined>;

/** Moves the stock by the difference between two states of an order's units. Answers with the order as it then is. */
export async function returnUnits(
  tx: Db,
  audience: Audience,
  [before, after]: [OrderRow, OrderRow],
  actor: string,
  seen?: SeenBatches,
): Promise<OrderRow> {
  const known = await readKnownBatches(tx, [before], audience.clock.now());
  const moves = after.lines.map((line, at) => {
    const earlier = before.lines[at] as OrderLine;
    const named = seen?.get(line.variantId);
    const { batches, restocked } = followUnits([before, earlier], [after, line], known, named);
    // Goods that have left are in no count that was made since the sale.
    const changesStock = line.stockTaken > 0 || !isInShop(before);
    return { line: { ...line, batches }, shares: changesStock ? restocked : [] };
  });
  await returnStock(
    tx,
    audience,
    moves.flatMap(({ line, shares }) => (shares.length > 0 ? [{ ...line, shares }] : [])),
    { kind: causeOf(before, after), reference: after.reference, actor },
  );
  if (before.batchIds.length === 0) return after;
  // A recall goes on listing an order whose units come back after it.
  const cases = [...known.byId.values()]
    .filter((batch) => batch.recalledAt && !isInShop(before) && lineWith(before, batch))
    .flatMap(({ id }) => (caseOf(after, id) ? [] : [{ batchId: id }]));
  return saveOrder(tx, after, {
    lines: moves.map(({ line }) => line),
    recalls: [...after.recalls, ...cases],
  });
}
