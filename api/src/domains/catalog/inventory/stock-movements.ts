import { and, eq, gte, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { refreshIndex } from '../catalog-changes';
import { publishStockChanges, type Audience } from '../catalog-events';
import { variants } from '../catalog-tables';
import { nameOf, type Labels } from './offers';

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

/** The units that left a counted stock (0 if it is not counted), or null when there are too few. */
async function takeFromVariant(tx: Db, { variantId, quantity }: Units): Promise<number | null> {
  const hasEnough = or(isNull(variants.stock), variants.oversell, gte(variants.stock, quantity));
  const [row] = await tx
    .update(variants)
    .set({ stock: sql`${variants.stock} - ${quantity}` })
    .where(and(eq(variants.id, variantId), hasEnough))
    .returning({ stock: variants.stock });
  if (!row) return null;
  return row.stock === null ? 0 : quantity;
}

async function announceMoves(tx: Db, audience: Audience, moved: Units[]): Promise<void> {
  if (moved.length === 0) return;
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
): Promise<(Wanted & { stockTaken: number })[]> {
  await lockVariants(
    tx,
    lines.map(({ variantId }) => variantId),
  );
  const taken = [];
  for (const line of lines) {
    const stockTaken = await takeFromVariant(tx, line);
    if (stockTaken === null)
      throw new Refusal(409, 'out_of_stock', (t) =>
        t('{name} is out of stock', { name: nameOf(line, t.locale) }),
      );
    taken.push({ ...line, stockTaken });
  }
  await announceMoves(
    tx,
    audience,
    taken.filter(({ stockTaken }) => stockTaken > 0),
  );
  return taken;
}

export async function returnStock(tx: Db, audience: Audience, lines: Units[]): Promise<void> {
  await lockVariants(
    tx,
    lines.map(({ variantId }) => variantId),
  );
  const moved = [];
  for (const line of lines) {
    const counted = await tx
      .update(variants)
      .set({ stock: sql`${variants.stock} + ${line.quantity}` })
      .where(and(eq(variants.id, line.variantId), isNotNull(variants.stock)))
      .returning({ id: variants.id });
    if (counted.length > 0) moved.push(line);
  }
  await announceMoves(tx, audience, moved);
}
