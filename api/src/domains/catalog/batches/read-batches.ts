import type { BatchState } from '@afiya/contracts/backoffice/batch-fields';
import { and, eq, gt, gte, inArray, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { notFound } from '../../../core/http/refusal';
import { FIRST_TO_EXPIRE, stockBatches, type Batch } from './batch-tables';

/** By the date, which a batch's stored `isOnSale` may be up to a minute behind. */
export function stateOf(
  { recalledAt, sellUntil }: Pick<Batch, 'recalledAt' | 'sellUntil'>,
  today: string,
): BatchState {
  if (recalledAt) return 'recalled';
  return sellUntil < today ? 'too_old' : 'on_sale';
}

export const isAmong = (ids: number[]): SQL =>
  sql`${stockBatches.id} = any(${`{${ids.join()}}`}::text::integer[])`;

export const isInStock = and(stockBatches.isOnSale, gt(stockBatches.quantity, 0));

const select = (db: Db, where: SQL | undefined): Promise<Batch[]> =>
  db
    .select()
    .from(stockBatches)
    .where(where)
    .orderBy(...FIRST_TO_EXPIRE);

export async function readBatches(db: Db, ids: number[]): Promise<Map<number, Batch>> {
  const rows = ids.length > 0 ? await select(db, isAmong(ids)) : [];
  return new Map(rows.map((row) => [row.id, row]));
}

export async function requireBatch(db: Db, id: number): Promise<Batch> {
  const [batch] = await select(db, eq(stockBatches.id, id));
  if (!batch) throw notFound('Batch not found');
  return batch;
}

/** A code matches in any letter case. */
export async function findBatch(
  db: Db,
  variantId: number,
  code: string,
): Promise<Batch | undefined> {
  const hasCode = sql`lower(${stockBatches.code}) = lower(${code})`;
  return (await select(db, and(eq(stockBatches.variantId, variantId), hasCode)))[0];
}

/** The batches that make up these variants' stock, the first to expire first. */
export async function readStockOfVariants(db: Db, variantIds: number[]): Promise<Batch[]> {
  if (variantIds.length === 0) return [];
  return select(db, and(inArray(stockBatches.variantId, variantIds), isInStock));
}

/** These products' batches that have units, on sale or not, the first to expire first. */
export function readBatchesOfProducts(db: Db, productIds: number[]): Promise<Batch[]> {
  const { productId, quantity } = stockBatches;
  return select(db, and(inArray(productId, productIds), gt(quantity, 0)));
}

export function readRecallsSince(db: Db, since: Date): Promise<Batch[]> {
  return select(db, gte(stockBatches.recalledAt, since));
}

export function readUnsentNotices(db: Db): Promise<Batch[]> {
  return select(db, and(isNotNull(stockBatches.recallNotice), isNull(stockBatches.noticeSentAt)));
}
