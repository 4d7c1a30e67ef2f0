import { MAX_STOCK } from '@afiya/contracts/backoffice/limits';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { dubaiDay, formatDate } from '../../../core/dubai-time';
import { actorName, type Identity } from '../../../core/http/access';
import { invalidField, notFound } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import type { Audience } from '../catalog-events';
import { batchStep, lockVariants, moveStock } from '../inventory/move-stock';
import { stockBatches, type Batch } from './batch-tables';
import { findBatch, readStockOfVariants } from './read-batches';
import { lastSaleDay } from './sale-states';
import { unitsInShares } from './shares';

const MOST_YEARS_AHEAD = 20;

export interface Delivery {
  variantId: number;
  code: string;
  expiresOn: string;
  quantity: number;
  /** The units of each row of a sheet, which add up to `quantity`. */
  rows?: number[];
  /** The units are in stock already, undated. */
  fromUndated?: boolean;
}

/** Who changes a batch, and by which least shelf life. */
export type BatchContext = Audience & { actor: string; shelfLifeDays: number };

export async function batchContext(
  db: Db,
  audience: Audience,
  settings: ShopSettings,
  who: Identity | null,
): Promise<BatchContext> {
  const { min_shelf_life_days: shelfLifeDays } = await settings.read(db);
  return { ...audience, actor: actorName(who), shelfLifeDays };
}

export function refuseUnlikelyDate(expiresOn: string, today: string): void {
  const date = formatDate(expiresOn);
  if (expiresOn < today) throw invalidField('expires_on', `${date} is in the past`, 'date_in_past');
  if (parseInt(expiresOn) > parseInt(today) + MOST_YEARS_AHEAD)
    throw invalidField('expires_on', `${date} is more than ${MOST_YEARS_AHEAD} years away`);
}

/** Refuses a delivery that cannot be taken. Answers with the batch that it would add to, if there is one. */
export async function checkDelivery(
  db: Db,
  { variantId, code, expiresOn }: Delivery,
  today: string,
): Promise<Batch | undefined> {
  refuseUnlikelyDate(expiresOn, today);
  const known = await findBatch(db, variantId, code);
  if (known && known.expiresOn !== expiresOn)
    throw invalidField(
      'code',
      `Batch ${known.code} is known already with another date, ${formatDate(known.expiresOn)}. Check the code, or correct that batch`,
      'batch_dates_differ',
    );
  if (known?.recalledAt)
    throw invalidField('code', `Batch ${known.code} has been recalled`, 'batch_recalled');
  return known;
}

/** Answers with the batch's id. One that has too little shelf life left is kept off sale. */
export async function receiveDelivery(
  tx: Db,
  context: BatchContext,
  delivery: Delivery,
  note?: string,
): Promise<number> {
  const { variantId, code, expiresOn, quantity, fromUndated } = delivery;
  const now = context.clock.now();
  const locked = await lockVariants(tx, [variantId]);
  const variant = locked.get(variantId);
  if (!variant) throw notFound('Variant not found');
  const { productId, stock } = variant;
  const known = await checkDelivery(tx, delivery, dubaiDay(now));
  const undated = (stock ?? 0) - unitsInShares(await readStockOfVariants(tx, [variantId]));
  if (fromUndated && quantity > undated)
    throw invalidField('quantity', `Only ${Math.max(0, undated)} of its stock is undated`);
  if (Math.max(stock ?? 0, known?.quantity ?? 0) + quantity > MAX_STOCK)
    throw invalidField('quantity', `A stock can be at most ${MAX_STOCK}`);

  const receipts = [...(known?.receipts ?? []), ...(delivery.rows ?? [quantity])];
  const sellUntil = lastSaleDay(expiresOn, context.shelfLifeDays);
  const [batch] = (await (known
    ? tx.update(stockBatches).set({ receipts }).where(eq(stockBatches.id, known.id)).returning()
    : tx
        .insert(stockBatches)
        .values({
          ...{ variantId, productId, code, expiresOn, sellUntil, receipts },
          isOnSale: sellUntil >= dubaiDay(now),
          receivedAt: now,
        })
        .returning())) as [Batch];
  const step = batchStep(batch, quantity);
  await moveStock(
    tx,
    context,
    locked,
    [fromUndated ? { ...step, change: step.change - quantity } : step],
    { kind: fromUndated ? 'assignment' : 'arrival', actor: context.actor, note },
  );
  return batch.id;
}
