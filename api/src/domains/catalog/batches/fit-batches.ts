// A stock can be set by a form, a sheet or a program that knows no batches.
import { and, eq, gt, inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import type { Movement } from '../inventory/movement-tables';
import { groupBy } from '../saving/batching';
import { stockBatches } from './batch-tables';
import { readStockOfVariants } from './read-batches';
import { takeInTurn, unitsInShares } from './shares';

export async function refuseToStopCounting(
  db: Db,
  variantId: number,
  field: string,
): Promise<void> {
  const { quantity } = stockBatches;
  if (await db.$count(stockBatches, and(eq(stockBatches.variantId, variantId), gt(quantity, 0))))
    throw invalidField(field, 'It has batches, so its stock stays counted. Write them off first');
}

/**
 * The undated units change first. A stock below what the batches have takes the rest from those
 * that expire first, as sales would have. Answers with the movements that this comes to.
 */
export async function fitBatches(tx: Db, movements: Movement[]): Promise<Movement[]> {
  const recounted = movements.filter(
    ({ stockBefore, stockAfter }) => stockBefore !== null && stockBefore !== stockAfter,
  );
  const batchesOf = groupBy(
    await readStockOfVariants(
      tx,
      recounted.map(({ variantId }) => variantId),
    ),
    ({ variantId }) => variantId,
  );
  const fitted: Movement[] = [];
  for (const movement of movements) {
    const own = batchesOf.get(movement.variantId) ?? [];
    const target = movement.stockAfter ?? 0;
    const taken = takeInTurn(own, unitsInShares(own) - Math.max(0, target));

    let stockAfter = target + unitsInShares(taken);
    if (taken.length > 0) fitted.push({ ...movement, stockAfter });
    for (const [at, { id, quantity }] of taken.entries()) {
      const stockBefore = stockAfter;
      stockAfter -= quantity;
      await tx
        .update(stockBatches)
        .set({ quantity: (own[at]?.quantity ?? 0) - quantity })
        .where(eq(stockBatches.id, id));
      fitted.push({ ...movement, stockBefore, stockAfter, batchId: id, batchChange: -quantity });
    }
    fitted.push(taken.length > 0 ? { ...movement, stockBefore: stockAfter } : movement);
  }
  return fitted;
}

export async function nameDeletedBatches(tx: Db, variantId: number, name: string): Promise<void> {
  await tx
    .update(stockBatches)
    .set({ deletedName: name })
    .where(eq(stockBatches.variantId, variantId));
}

export async function forgetBatches(tx: Db, productIds: number[]): Promise<void> {
  await tx.delete(stockBatches).where(inArray(stockBatches.productId, productIds));
}
