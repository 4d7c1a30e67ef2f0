import { eq, inArray } from 'drizzle-orm';
import type { StockCauseKind } from '@afiya/contracts/backoffice/stock-causes';
import type { Db } from '../../../core/database/database';
import { fitBatches, forgetBatches, nameDeletedBatches } from '../batches/fit-batches';
import { variants } from '../catalog-tables';
import type { Writes } from '../saving/apply-writes';
import { insertRows } from '../saving/bulk-rows';
import { stockMovements, variantName, type Movement } from './movement-tables';

export interface StockCause {
  kind: StockCauseKind;
  /** The order's. */
  reference?: string;
  /** Staff by `actorName`. Never a shopper's address, since the history outlasts their account. */
  actor: string;
  note?: string;
}

export type DatedCause = StockCause & { at: Date };

/** Call it in the transaction that moves the stock, with the variants locked. */
export async function recordMovements(
  tx: Db,
  movements: Movement[],
  { kind, reference, actor, note, at }: DatedCause,
): Promise<void> {
  await insertRows(
    tx,
    stockMovements,
    movements
      .filter(({ stockBefore, stockAfter, batchId }) => stockBefore !== stockAfter || batchId)
      .map((movement) => ({ ...movement, cause: kind, reference, note, actor, at })),
  );
}

/** For a stock that has been set, or changed, with no word of its batches. */
export async function recordCounts(tx: Db, counts: Movement[], cause: DatedCause): Promise<void> {
  await recordMovements(tx, await fitBatches(tx, counts), cause);
}

type Variant = typeof variants.$inferSelect;

/** A variant that is made with no units has moved nothing. */
const firstMovements = (added: Writes['newVariants']): Movement[] =>
  added.flatMap(({ id, productId, stock }) =>
    stock ? [{ variantId: id as number, productId, stockBefore: null, stockAfter: stock }] : [],
  );

/** Call it before the writes are applied, since it reads the stock that they replace. */
export async function recordWrites(
  tx: Db,
  { newVariants, variantChanges }: Pick<Writes, 'newVariants' | 'variantChanges'>,
  cause: DatedCause,
): Promise<void> {
  const counts = new Map(
    variantChanges.flatMap(({ id, stock }) => (stock === undefined ? [] : [[id, stock]])),
  );
  const stored =
    counts.size === 0
      ? []
      : await tx
          .select({
            variantId: variants.id,
            productId: variants.productId,
            stockBefore: variants.stock,
          })
          .from(variants)
          .where(inArray(variants.id, [...counts.keys()]))
          .orderBy(variants.id)
          .for('no key update');
  const recounted = stored.map((old) => ({
    ...old,
    stockAfter: counts.get(old.variantId) ?? null,
  }));
  await recordCounts(tx, [...recounted, ...firstMovements(newVariants)], cause);
}

/** Call it once a product has been edited or deleted, with its variants as they were when locked. */
export async function recordProductEdit(
  tx: Db,
  product: { id: number; name: string; variants: Variant[] },
  by: Pick<DatedCause, 'actor' | 'at'>,
): Promise<void> {
  const now = await tx.select().from(variants).where(eq(variants.productId, product.id));
  const current = (old: Variant) => now.find(({ id }) => id === old.id);
  const movementOf = (old: Variant): Movement => ({
    variantId: old.id,
    productId: old.productId,
    stockBefore: old.stock,
    stockAfter: current(old)?.stock ?? null,
  });
  const added = now.filter(({ id }) => !product.variants.some((old) => old.id === id));
  const edited = [...product.variants.filter(current).map(movementOf), ...firstMovements(added)];
  await recordCounts(tx, edited, { ...by, kind: 'product_form' });

  const deleted = product.variants.filter((old) => !current(old));
  const emptied = deleted.filter(({ stock }) => stock !== null).map(movementOf);
  const steps = await fitBatches(tx, emptied);
  // A variant that goes with no units has moved nothing.
  const moved = steps.filter(({ stockBefore }) => stockBefore !== 0);
  await recordMovements(tx, moved, { ...by, kind: 'deletion' });
  for (const { id, value } of deleted) {
    const deletedName = variantName(product.name, value);
    await tx.update(stockMovements).set({ deletedName }).where(eq(stockMovements.variantId, id));
    await nameDeletedBatches(tx, id, deletedName);
  }
}

/** For products that were never the shop's own: the demo's, and those of an import that failed. */
export async function forgetMovements(tx: Db, productIds: number[]): Promise<void> {
  await tx.delete(stockMovements).where(inArray(stockMovements.productId, productIds));
  await forgetBatches(tx, productIds);
}
