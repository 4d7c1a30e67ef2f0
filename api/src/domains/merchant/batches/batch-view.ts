import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import type { Today } from '@afiya/contracts/backoffice/today';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { sum } from '../../../core/money/allocation';
import { stateOf, type Batch, type NamedBatch } from '../../catalog';
import { readHeldUnits } from '../../ordering';
import { readOutlooks, type Outlook } from './unsold-units';

/** All that is known of batches besides their rows. */
export interface BatchFacts {
  today: string;
  held: Map<number, number>;
  outlooks: Map<number, Outlook>;
}

/** Of every batch, or only what the view of one needs. */
export async function readFacts(db: Db, now: Date, only?: Batch): Promise<BatchFacts> {
  const outlooks = await readOutlooks(db, now, only?.variantId);
  return {
    today: dubaiDay(now),
    held: await readHeldUnits(db, only?.id),
    outlooks: new Map(outlooks.map((each) => [each.batch.id, each])),
  };
}

export const atRisk = ({ outlooks }: BatchFacts): Outlook[] =>
  [...outlooks.values()].filter(({ unsold }) => unsold > 0);

const worthOf = ({ batch, unsold }: Outlook): number => unsold * (batch.prices?.own ?? 0);

export function viewBatch(batch: NamedBatch, { today, held, outlooks }: BatchFacts): ManagedBatch {
  const { id, prices, recalledAt, recallNotice: notice } = batch;
  const outlook = outlooks.get(id);
  return {
    id,
    product_id: batch.productId,
    variant_id: batch.variantId,
    name: batch.name,
    sku: batch.sku,
    is_deleted: !prices,
    code: batch.code,
    expires_on: batch.expiresOn,
    sell_until: batch.sellUntil,
    state: stateOf(batch, today),
    quantity: batch.quantity,
    held: held.get(id) ?? 0,
    received: sum(batch.receipts),
    received_at: batch.receivedAt.toISOString(),
    markdown_percent: batch.markdownPercent,
    waits_for: outlook?.waitsFor,
    regular_price: prices ? fromFils(prices.regular) : undefined,
    sale_price: prices && prices.own < prices.regular ? fromFils(prices.own) : undefined,
    unsold: outlook?.unsold
      ? {
          units: outlook.unsold,
          value: fromFils(worthOf(outlook)),
          units_a_day: Math.round(outlook.unitsADay * 100) / 100,
        }
      : undefined,
    recall: recalledAt
      ? {
          at: recalledAt.toISOString(),
          reason: batch.recallReason,
          notice: notice
            ? { at: notice.at, remedy: notice.remedy, message: notice.message }
            : undefined,
        }
      : undefined,
  };
}

export async function readExpiring(db: Db, now: Date, limit: number): Promise<Today['expiring']> {
  const facts = await readFacts(db, now);
  const all = atRisk(facts);
  return {
    data: all.slice(0, limit).map(({ batch }) => viewBatch(batch, facts)),
    total: all.length,
    value: fromFils(sum(all.map(worthOf))),
  };
}
