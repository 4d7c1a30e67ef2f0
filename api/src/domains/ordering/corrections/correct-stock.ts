import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { returnStock, takeInTurn, takeStock, unitsInShares } from '../../catalog';
import { readKnownBatches } from '../batches/batch-orders';
import { countedAmong, exchanged, inOrderOfRelease, sharesOf } from '../batches/line-batches';
import { quantityIn } from '../orders/line-units';
import type { OrderLine, OrderRow } from '../orders/order-tables';

const beyond = (some: OrderLine[], others: OrderLine[]) =>
  some
    .map((line) => ({ line, count: line.quantity - quantityIn(others, line.variantId) }))
    .filter(({ count }) => count > 0);

/** Takes the units that were added and gives back those that were removed. Answers with the lines as they are then. */
export async function correctStock(
  tx: Db,
  core: Core,
  before: OrderRow,
  { lines }: OrderRow,
  actor: string,
): Promise<OrderLine[]> {
  const cause = { kind: 'correction', reference: before.reference, actor } as const;
  const added = beyond(lines, before.lines).map(({ line, count }) => ({
    ...line,
    quantity: count,
  }));
  const taken = await takeStock(tx, core, added, cause);
  const known = await readKnownBatches(tx, [before], core.clock.now());
  const freed = beyond(before.lines, lines).map(({ line, count }) => {
    const removed = takeInTurn(inOrderOfRelease(before, sharesOf(before, line), known), count);
    return { ...line, shares: countedAmong(line, removed) };
  });
  await returnStock(tx, core, freed, cause);
  return lines.map((line) => {
    const isOwn = ({ variantId }: { variantId: number }) => variantId === line.variantId;
    const [got, lost] = [taken.find(isOwn), freed.find(isOwn)?.shares ?? []];
    return {
      ...line,
      stockTaken: line.stockTaken + (got?.stockTaken ?? 0) - unitsInShares(lost),
      batches: exchanged(line, got?.batches ?? [], lost),
    };
  });
}
