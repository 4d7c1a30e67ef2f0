import { eq, inArray } from 'drizzle-orm';
import type { StockCauseKind } from '@afiya/contracts/backoffice/stock-causes';
import type { Db } from '../../../core/database/database';
import { variants } from '../catalog-tables';
import type { Writes } from '../saving/apply-writes';
import { insertRows } from '../saving/bulk-rows';
import { stockMovements } from './movement-tables';

export interface StockCause {
  kind: StockCauseKind;
  /** The order's. */
  reference?: string;
  /** Staff by `actorName`. Never a shopper's address, since the history outlasts their account. */
  actor: string;
  note?: string;
}

export type DatedCause = StockCause & { at: Date };

export type Movement = Pick<
  typeof stockMovements.$inferSelect,
  'variantId' | 'productId' | 'stockBefore' | 'stockAfter'
>;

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
      .filter(({ stockBefore, stockAfter }) => stockBefore !== stockAfter)
      .map((movement) => ({ ...movement, cause: kind, reference, note, actor, at })),
  );
}

type Variant = typeof variants.$inferSelect;

export const variantName = (product: string, value: string | null): string =>
  [product, value].filter(Boolean).join(', ');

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
  await recordMovements(tx, [...recounted, ...firstMovements(newVariants)], cause);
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
  await recordMovements(tx, edited, { ...by, kind: 'product_form' });

  const deleted = product.variants.filter((old) => !current(old));
  const emptied = deleted.filter(({ stock }) => stock).map(movementOf);
  await recordMovements(tx, emptied, { ...by, kind: 'deletion' });
  for (const { id, value } of deleted) {
    await tx
      .update(stockMovements)
      .set({ deletedName: variantName(product.name, value) })
      .where(eq(stockMovements.variantId, id));
  }
}

/** For products that were never the shop's own: the demo's, and those of an import that failed. */
export async function forgetMovements(tx: Db, productIds: number[]): Promise<void> {
  await tx.delete(stockMovements).where(inArray(stockMovements.productId, productIds));
}
