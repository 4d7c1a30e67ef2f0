import { eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { stockBatches, type Batch } from '../batches/batch-tables';
import { refreshIndex } from '../catalog-changes';
import { publishStockChanges, type Audience } from '../catalog-events';
import { variants } from '../catalog-tables';
import type { Movement } from './movement-tables';
import { recordMovements, type StockCause } from './record-movements';

type Locked = Pick<typeof variants.$inferSelect, 'id' | 'productId' | 'stock' | 'oversell'>;

/** Locks in one order everywhere, so that two checkouts cannot wait for each other. */
export async function lockVariants(tx: Db, ids: number[]): Promise<Map<number, Locked>> {
  if (ids.length === 0) return new Map();
  const { id, productId, stock, oversell } = variants;
  const rows = await tx
    .select({ id, productId, stock, oversell })
    .from(variants)
    .where(inArray(id, ids))
    .orderBy(id)
    .for('no key update');
  return new Map(rows.map((row) => [row.id, row]));
}

/** One change to a variant's stock, to one of its batches, or to both. */
export interface Step extends Pick<Movement, 'variantId' | 'productId'> {
  change: number;
  batchId?: number;
  batchChange?: number;
}

/** A batch's units move the stock only while it is on sale. */
export function batchStep({ id, variantId, productId, isOnSale }: Batch, units: number): Step {
  return { variantId, productId, change: isOnSale ? units : 0, batchId: id, batchChange: units };
}

/**
 * Writes the steps, records them and tells of them. It keeps `locked` up to date, so that one lock
 * serves several calls. A step of a batch starts the counting of a stock.
 */
export async function moveStock(
  tx: Db,
  audience: Audience,
  locked: Map<number, Locked>,
  steps: Step[],
  cause: StockCause,
): Promise<void> {
  if (steps.length === 0) return;
  const movements: Movement[] = [];
  const changed = new Set<Locked>();
  for (const { change, ...step } of steps) {
    const variant = locked.get(step.variantId);
    const stockBefore = variant?.stock ?? null;
    if (variant && (change !== 0 || (stockBefore === null && step.batchChange))) {
      variant.stock = (stockBefore ?? 0) + change;
      changed.add(variant);
    }
    if (step.batchId && step.batchChange)
      await tx
        .update(stockBatches)
        .set({ quantity: sql`${stockBatches.quantity} + ${step.batchChange}` })
        .where(eq(stockBatches.id, step.batchId));
    movements.push({ ...step, stockBefore, stockAfter: variant?.stock ?? null });
  }
  for (const { id, stock } of changed)
    await tx.update(variants).set({ stock }).where(eq(variants.id, id));
  await recordMovements(tx, movements, { ...cause, at: audience.clock.now() });
  await publishStockChanges(
    tx,
    audience,
    [...changed].map(({ id }) => id),
  );
  await refreshIndex(tx, audience.changes, [...new Set(steps.map(({ productId }) => productId))]);
}
