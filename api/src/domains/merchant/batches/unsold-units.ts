import { SALES_RATE_DAYS } from '@afiya/contracts/backoffice/batch-fields';
import type { Db } from '../../../core/database/database';
import { DAY, dubaiDay, later } from '../../../core/dubai-time';
import { groupBy, readBatchesInStock, type NamedBatch } from '../../catalog';
import { postDocuments } from '../../ordering';
import { unitsSold } from '../reports/stock-report';

const CATCH_UP_MS = 500;

export interface Outlook {
  batch: NamedBatch;
  unsold: number;
  unitsADay: number;
  /** The code of the batch that sells before it. */
  waitsFor?: string;
}

/** For one variant's batches, the first to expire first. Each sells only once those before it are gone. */
export function unsoldUnits(
  batches: Pick<NamedBatch, 'quantity' | 'sellUntil'>[],
  unitsADay: number,
  today: string,
): number[] {
  let sold = 0;
  return batches.map(({ quantity, sellUntil }) => {
    const days = (Date.parse(sellUntil) - Date.parse(today)) / DAY + 1;
    const sells = Math.max(0, Math.min(quantity, Math.floor(unitsADay * days + 1e-9) - sold));
    sold += sells;
    return quantity - sells;
  });
}

/** For every batch that is on sale, or those of one variant. The first to expire is first. */
export async function readOutlooks(db: Db, now: Date, ofVariant?: number): Promise<Outlook[]> {
  const batches = (await readBatchesInStock(db, ofVariant)).filter(({ prices }) => prices);
  if (batches.length === 0) return [];
  await postDocuments(db, AbortSignal.timeout(CATCH_UP_MS));
  const today = dubaiDay(now);
  const from = dubaiDay(later(now, (1 - SALES_RATE_DAYS) * DAY));
  const sold = await unitsSold(db, { from, to: today });
  return [...groupBy(batches, ({ variantId }) => variantId)]
    .flatMap(([variantId, own]) => {
      const unitsADay = (sold.get(variantId) ?? 0) / SALES_RATE_DAYS;
      const unsold = unsoldUnits(own, unitsADay, today);
      return own.map((batch, at) => ({
        batch,
        unsold: unsold[at] ?? 0,
        unitsADay,
        waitsFor: own[at - 1]?.code,
      }));
    })
    .sort((a, b) => a.batch.expiresOn.localeCompare(b.batch.expiresOn) || a.batch.id - b.batch.id);
}
