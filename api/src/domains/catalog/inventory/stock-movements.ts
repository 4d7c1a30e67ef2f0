import { and, eq, gte, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { variants } from '../barrel';

/** Locks in one order everywhere, so that two checkouts cannot wait for each other. */
export async function lockVariants(tx: Db, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await tx
    .select({ id: variants.id })
    .from(variants)
    .where(inArray(variants.id, ids))
    .orderBy(variants.id)
    .for('no key update');
}

/** The units that left a counted stock (0 if it is not counted), or null when there are too few. */
export async function takeStock(
  tx: Db,
  variantId: number,
  quantity: number,
): Promise<number | null> {
  const hasEnough = or(isNull(variants.stock), variants.oversell, gte(variants.stock, quantity));
  const [row] = await tx
    .update(variants)
    .set({ stock: sql`${variants.stock} - ${quantity}` })
    .where(and(eq(variants.id, variantId), hasEnough))
    .returning({ stock: variants.stock });
  if (!row) return null;
  return row.stock === null ? 0 : quantity;
}

export async function returnStock(tx: Db, variantId: number, quantity: number): Promise<void> {
  await tx
    .update(variants)
    .set({ stock: sql`${variants.stock} + ${quantity}` })
    .where(eq(variants.id, variantId));
}
