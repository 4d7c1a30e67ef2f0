import { and, eq, gte, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { refreshIndex } from '../catalog-changes';
import { publishStockChanges, type Audience } from '../catalog-events';
import { variants } from '../catalog-tables';
import { nameOf, type Labels } from './offers';
import { recordMovements, type Movement, type StockCause } from './record-movements';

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

interface Units {
  variantId: number;
  productId: number;
  quantity: number;
}

const movementTo = (stock: number, change: number, { variantId, productId }: Units): Movement => ({
  variantId,
  productId,
  stockBefore: stock - change,
  stockAfter: stock,
});

/** The stock that is left, which is null if it is not counted. No row when there are too few. */
async function takeFromVariant(tx: Db, { variantId, quantity }: Units) {
  const hasEnough = or(isNull(variants.stock), variants.oversell, gte(variants.stock, quantity));
  const [row] = await tx
    .update(variants)
    .set({ stock: sql`${variants.stock} - ${quantity}` })
    .where(and(eq(variants.id, variantId), hasEnough))
    .returning({ stock: variants.stock });
  return row;
}

async function announceMoves(
  tx: Db,
  audience: Audience,
  moved: Movement[],
  cause: StockCause,
): Promise<void> {
  if (moved.length === 0) return;
  await recordMovements(tx, moved, { ...cause, at: audience.clock.now() });
  await publishStockChanges(
    tx,
    audience,
    moved.map(({ variantId }) => variantId),
  );
  await refreshIndex(
    tx,
    audience.changes,
    moved.map(({ productId }) => productId),
  );
}

/** Takes every line's units, or refuses, which must roll the transaction back. */
export async function takeStock<Wanted extends Units & Labels>(
  tx: Db,
  audience: Audience,
  lines: Wanted[],
  cause: StockCause,
): Promise<(Wanted & { stockTaken: number })[]> {
  await lockVariants(
    tx,
    lines.map(({ variantId }) => variantId),
  );
  const taken = [];
  const moved = [];
  for (const line of lines) {
    const left = await takeFromVariant(tx, line);
    if (!left)
      throw new Refusal(409, 'out_of_stock', (t) =>
        t('{name} is out of stock', { name: nameOf(line, t.locale) }),
      );
    taken.push({ ...line, stockTaken: left.stock === null ? 0 : line.quantity });
    if (left.stock !== null) moved.push(movementTo(left.stock, -line.quantity, line));
  }
  await announceMoves(tx, audience, moved, cause);
  return taken;
}

export async function returnStock(
  tx: Db,
  audience: Audience,
  lines: Units[],
  cause: StockCause,
): Promise<void> {
  await lockVariants(
    tx,
    lines.map(({ variantId }) => variantId),
  );
  const moved = [];
  for (const line of lines) {
    const [row] = await tx
      .update(variants)
      .set({ stock: sql`${variants.stock} + ${line.quantity}` })
      .where(and(eq(variants.id, line.variantId), isNotNull(variants.stock)))
      .returning({ stock: variants.stock });
    if (typeof row?.stock === 'number') moved.push(movementTo(row.stock, line.quantity, line));
  }
  await announceMoves(tx, audience, moved, cause);
}
