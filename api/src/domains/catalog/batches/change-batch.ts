import { and, eq, isNotNull } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../../core/database/database';
import { dubaiDay, formatDate } from '../../../core/dubai-time';
import type { Identity } from '../../../core/http/access';
import { invalidField, Refusal } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import { refreshIndex } from '../catalog-changes';
import { publishProductChanges, type Audience } from '../catalog-events';
import { batchStep, lockVariants, moveStock } from '../inventory/move-stock';
import { stockBatches, type Batch, type RecallNotice } from './batch-tables';
import { findBatch, isAmong, requireBatch, stateOf } from './read-batches';
import { batchContext, refuseUnlikelyDate } from './receive-batch';
import { followDates, lastSaleDay } from './sale-states';

/** A batch whose variant the transaction has locked, and what can be done to it. */
export interface LockedBatch {
  readonly batch: Batch;
  /** Adds units that were found, or with a number below 0 takes free ones away. */
  adjust(units: number, kind: 'count' | 'write_off', reason: string): Promise<void>;
  correct(to: { code?: string; expiresOn?: string }, reason: string): Promise<void>;
  markDown(percent: number | null): Promise<void>;
  /** Recalling one that is recalled changes nothing. */
  recall(reason: string): Promise<void>;
  liftRecall(): Promise<void>;
  /** Repeating a notice changes nothing, and another one is refused. */
  announceRecall(notice: Omit<RecallNotice, 'at' | 'by'>): Promise<void>;
}

export async function lockBatch(
  tx: Db,
  shop: Audience & { settings: ShopSettings },
  id: number,
  who: Identity | null,
): Promise<LockedBatch> {
  const context = await batchContext(tx, shop, shop.settings, who);
  const { actor, clock, changes } = context;
  const locked = await lockVariants(tx, [(await requireBatch(tx, id)).variantId]);
  // A deleted variant has no row to lock.
  await tx.select().from(stockBatches).where(eq(stockBatches.id, id)).for('no key update');
  let batch = await requireBatch(tx, id);
  const today = dubaiDay(clock.now());

  async function save(values: Partial<Batch>, note?: string): Promise<void> {
    await tx.update(stockBatches).set(values).where(eq(stockBatches.id, id));
    await followDates(tx, context, locked, [{ ...batch, ...values }], { actor, note });
    await refreshIndex(tx, changes, [batch.productId]);
    batch = await requireBatch(tx, id);
  }

  return {
    get batch() {
      return batch;
    },

    async adjust(units, kind, note) {
      await moveStock(tx, context, locked, [batchStep(batch, units)], { kind, actor, note });
    },

    async correct({ code = batch.code, expiresOn = batch.expiresOn }, reason) {
      const differences = [
        code !== batch.code && `${batch.code} → ${code}`,
        expiresOn !== batch.expiresOn &&
          `${formatDate(batch.expiresOn)} → ${formatDate(expiresOn)}`,
      ].filter(Boolean);
      if (differences.length === 0) return;
      // A date that was typed too late may be corrected to one that has passed.
      if (expiresOn > batch.expiresOn) refuseUnlikelyDate(expiresOn, today);
      const other = await findBatch(tx, batch.variantId, code);
      if (other && other.id !== id)
        throw invalidField('code', `It has another batch ${other.code} already`);
      if (!reason) throw invalidField('reason', 'Say why, for the stock history');
      const note = `${differences.join(', ')}: ${reason}`;
      const cause = { kind: 'batch_correction', actor, note } as const;
      await moveStock(tx, context, locked, [batchStep(batch, 0)], cause);
      await save({ code, expiresOn, sellUntil: lastSaleDay(expiresOn, context.shelfLifeDays) });
    },

    async markDown(percent) {
      if (percent !== null && stateOf(batch, today) !== 'on_sale')
        throw invalidField('markdown_percent', `Batch ${batch.code} is not on sale`);
      await save({ markdownPercent: percent });
      await publishProductChanges(tx, context, 'updated', [batch.productId]);
    },

    async recall(reason) {
      if (batch.recalledAt) return;
      await save({ recalledAt: clock.now(), recallReason: reason }, reason || undefined);
    },

    async liftRecall() {
      if (batch.recallNotice)
        throw new Refusal(
          409,
          'recall_announced',
          'Shoppers have been told of this recall, so it stands',
        );
      const sellUntil = lastSaleDay(batch.expiresOn, context.shelfLifeDays);
      await save({ recalledAt: null, recallReason: '', sellUntil }, 'The recall was lifted');
    },

    async announceRecall(words) {
      requireRecalled(batch);
      if (!batch.recallNotice)
        return save({ recallNotice: { ...words, at: clock.now().toISOString(), by: actor } });
      const { at, by, ...told } = batch.recallNotice;
      if (!isDeepStrictEqual(told, words))
        throw new Refusal(
          409,
          'recall_announced',
          `The shoppers have been told already (by ${by}), and were offered a ${told.remedy}. This other message was not sent`,
        );
    },
  };
}

export function requireRecalled({ recalledAt, code }: Batch): void {
  if (!recalledAt) throw new Refusal(409, 'not_recalled', `Batch ${code} has not been recalled`);
}

export async function markNoticeSent(db: Db, { clock }: Audience, id: number): Promise<void> {
  await db.update(stockBatches).set({ noticeSentAt: clock.now() }).where(eq(stockBatches.id, id));
}

/** For an order that is known only now to have left with these batches. Their variants are locked. */
export async function reopenNotices(tx: Db, ids: number[]): Promise<void> {
  const isSent = and(isAmong(ids), isNotNull(stockBatches.noticeSentAt));
  await tx.update(stockBatches).set({ noticeSentAt: null }).where(isSent);
}
