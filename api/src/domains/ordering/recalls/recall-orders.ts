import type { BatchOrder } from '@afiya/contracts/backoffice/recalls';
import type { Today } from '@afiya/contracts/backoffice/today';
import type { Db } from '../../../core/database/database';
import { DAY, later } from '../../../core/dubai-time';
import { readNamedBatches, readRecallsSince, type Batch } from '../../catalog';
import { readOrdersOfBatch } from '../batches/batch-orders';
import { isSettled, viewBatchOrder } from './recall-cases';

const OPEN_FOR_DAYS = 183;

export const VIEWS = {
  unsent: (row: BatchOrder): boolean => !row.has_left,
  unsettled: (row: BatchOrder): boolean => row.has_left && !isSettled(row.settlement),
  settled: (row: BatchOrder): boolean => isSettled(row.settlement),
};

/** The unsent ones, and then those that have left. Oldest first. */
export async function readBatchOrders(db: Db, batch: Batch): Promise<BatchOrder[]> {
  return (await readOrdersOfBatch(db, batch.id))
    .flatMap((order) => viewBatchOrder(order, batch) ?? [])
    .sort((a, b) => Number(a.has_left) - Number(b.has_left));
}

export async function readOpenRecalls(db: Db, now: Date): Promise<Today['open_recalls']> {
  const recent = await readRecallsSince(db, later(now, -OPEN_FOR_DAYS * DAY));
  const open = [];
  for (const batch of await readNamedBatches(
    db,
    recent.map(({ id }) => id),
  )) {
    const { length: unsettled } = (await readBatchOrders(db, batch)).filter(VIEWS.unsettled);
    const { id, code, name, recallNotice } = batch;
    if (unsettled > 0)
      open.push({ batch_id: id, code, name, unsettled, is_announced: !!recallNotice });
  }
  return open;
}
