// A sale that a file gives with dates becomes a fixed price, in one promotion for each pair of dates.
import { and, eq, gt, inArray, isNotNull, isNull, lte, notExists, or, sql } from 'drizzle-orm';
import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { dubaiDay, formatDate } from '../../../core/dubai-time';
import { variants } from '../catalog-tables';
import { batchesOf, groupBy } from '../saving/batching';
import { insertRows } from '../saving/bulk-rows';
import { announcePromotions } from './promotion-changes';
import { promotionPrices, promotions } from './promotion-tables';

/** Epoch milliseconds, so that they can wait as JSON. */
export interface SaleDates {
  from: number | null;
  until: number | null;
}

export type DatedSale = SaleDates & { price: number };

/** A null `sale` takes the variant out of the one that it was imported with. */
export interface SaleChange {
  variantId: number;
  sale: DatedSale | null;
}

export interface StoredSale {
  productId: number;
  variantId: number;
  price: number;
  importKey: string | null;
  endsAt: Date | null;
}

const keyOf = ({ from, until }: SaleDates): string => `${from ?? ''}/${until ?? ''}`;
const isImported = isNotNull(promotions.importKey);

export function readImportedSales(db: Db, productIds: number[]): Promise<StoredSale[]> {
  const { variantId, price } = promotionPrices;
  return db
    .select({
      productId: variants.productId,
      variantId,
      price,
      importKey: promotions.importKey,
      endsAt: promotions.endsAt,
    })
    .from(promotionPrices)
    .innerJoin(promotions, eq(promotions.id, promotionPrices.promotionId))
    .innerJoin(variants, eq(variants.id, variantId))
    .where(and(isImported, inArray(variants.productId, productIds)));
}

/** The same file again changes nothing, even where the merchant has since moved or ended its sale. */
export function isNewSale(
  wanted: DatedSale | null,
  stored: StoredSale | undefined,
  now: Date,
): boolean {
  if (wanted) return stored?.importKey !== keyOf(wanted) || stored.price !== wanted.price;
  return stored !== undefined && (stored.endsAt === null || stored.endsAt > now);
}

function nameOf({ from, until }: SaleDates): string {
  const day = (instant: number) => formatDate(dubaiDay(new Date(instant)));
  const dates = [from && `from ${day(from)}`, until && `until ${day(until - 1)}`];
  return `Imported sale ${dates.filter(Boolean).join(' ')}`;
}

export async function writeImportedSales(tx: Db, all: SaleChange[], now: Date): Promise<void> {
  const imported = tx.select({ id: promotions.id }).from(promotions).where(isImported);
  for (const ids of batchesOf(all.map(({ variantId }) => variantId))) {
    await tx
      .delete(promotionPrices)
      .where(
        and(
          inArray(promotionPrices.variantId, ids),
          inArray(promotionPrices.promotionId, imported),
        ),
      );
  }
  const sales = all.flatMap(({ variantId, sale }) => (sale ? { ...sale, variantId } : []));
  for (const [importKey, alike] of groupBy(sales, keyOf)) {
    const { from, until } = alike[0] as DatedSale;
    const endsAt = until === null ? null : new Date(until);
    // A preview can be applied after the sale's end.
    const startsAt = new Date(from ?? Math.min(now.getTime(), until ?? Infinity));
    const [row] = await tx
      .insert(promotions)
      .values({ name: nameOf({ from, until }), startsAt, endsAt, importKey })
      .onConflictDoUpdate({
        target: promotions.importKey,
        set: { version: sql`${promotions.version} + 1` },
      })
      .returning({ id: promotions.id });
    await insertRows(
      tx,
      promotionPrices,
      alike.map(({ variantId, price }) => ({ promotionId: row?.id ?? 0, variantId, price })),
    );
  }
}

/** Call it after the last `writeImportedSales` of a transaction. It clears away the emptied ones. */
export async function finishImportedSales(tx: Db, changes: Changes, now: Date): Promise<void> {
  const prices = tx
    .select()
    .from(promotionPrices)
    .where(eq(promotionPrices.promotionId, promotions.id));
  const isEmptied = and(isImported, notExists(prices));
  await tx.delete(promotions).where(and(isEmptied, gt(promotions.startsAt, now)));
  // Without its key, so that a file which brings these dates back starts a sale anew.
  await tx
    .update(promotions)
    .set({ endsAt: now, importKey: null })
    .where(
      and(
        isEmptied,
        lte(promotions.startsAt, now),
        or(isNull(promotions.endsAt), gt(promotions.endsAt, now)),
      ),
    );
  await announcePromotions(tx, changes);
}
