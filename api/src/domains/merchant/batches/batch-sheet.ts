import {
  BATCH_SHEET_MEGABYTES,
  BATCH_SHEET_PATH,
  type SheetRow,
} from '@afiya/contracts/backoffice/batch-fields';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { dubaiDay, formatDate } from '../../../core/dubai-time';
import { sum } from '../../../core/money/allocation';
import type { ShopSettings } from '../../../core/shop-settings';
import {
  batchContext,
  checkDelivery,
  lastSaleDay,
  lockVariants,
  receiveDelivery,
  type BatchContext,
} from '../../catalog';
import { fillBackorders } from '../../ordering';
import { readBatchSheet, skippedFor, type SheetDelivery } from './read-batch-sheet';

/** The rows that no earlier receipt accounts for, singly or all together. */
function newRows({ rows, quantity }: SheetDelivery, receipts: number[]): number[] {
  if (receipts.includes(quantity) || sum(receipts) === quantity) return [];
  const unmatched = [...receipts];
  return rows.filter((units) => {
    const at = unmatched.indexOf(units);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

async function take(
  tx: Db,
  context: BatchContext,
  delivery: SheetDelivery,
  isPreview: boolean,
): Promise<Pick<SheetRow, 'outcome' | 'message'>> {
  const { variantId, code, expiresOn, records } = delivery;
  const today = dubaiDay(context.clock.now());
  await lockVariants(tx, [variantId]);
  const known = await checkDelivery(tx, delivery, today);
  const rows = newRows(delivery, known?.receipts ?? []);
  const quantity = sum(rows);
  if (known && quantity === 0)
    return {
      outcome: 'unchanged',
      message: `Batch ${known.code} has had a delivery of ${delivery.quantity} already. If this is another, receive it by the form`,
    };
  if (!isPreview)
    await receiveDelivery(tx, context, { ...delivery, rows, quantity }, 'From a sheet');
  const parts = [
    `${quantity} ${known ? 'more of' : 'as'} batch ${code}, best before ${formatDate(expiresOn)}`,
    records.length > 1 && `Rows ${records.join(', ')} together`,
    quantity < delivery.quantity &&
      `The other ${delivery.quantity - quantity} were received before. If they have come again, receive them by the form`,
    lastSaleDay(expiresOn, context.shelfLifeDays) < today &&
      'Too little shelf life, so not on sale',
  ];
  return { outcome: 'changed', message: parts.filter(Boolean).join(' · ') };
}

/** Each delivery stands alone, and one that is repeated changes nothing, so a mended sheet can be sent whole again. */
export function serveBatchSheets(
  core: Core,
  { settings, onReceived }: { settings: ShopSettings; onReceived(): void },
): void {
  const { routes, db } = core;
  routes.serveRaw(
    {
      method: 'POST',
      path: BATCH_SHEET_PATH,
      summary: 'Receive a sheet of batches, or with dry_run preview it',
      access: 'operator',
      scope: 'products:write',
      query: z.object({ dry_run: z.optional(z.stringbool()) }),
      consumes: 'application/octet-stream',
      produces: 'application/json',
    },
    async ({ query: { dry_run: isPreview = false }, bytes, identity, logAs }) => {
      const { deliveries, skipped: data } = await readBatchSheet(core, bytes);
      const context = await batchContext(db, core, settings, identity);
      for (const delivery of deliveries) {
        const { sku, records, variantId } = delivery;
        const record = records[0] ?? 0;
        const row = await db
          .transaction((tx) => take(tx, context, delivery, isPreview))
          .then(
            (outcome) => ({ record, reference: sku, ...outcome }),
            (error: unknown) => skippedFor(error, record, sku),
          );
        data.push(row);
        if (!isPreview && row.outcome !== 'skipped') await fillBackorders(core, variantId);
      }
      const { length: changed } = data.filter(({ outcome }) => outcome === 'changed');
      if (!isPreview) onReceived();
      logAs(
        isPreview ? 'Previewed a sheet of batches' : `Received ${changed} batches from a sheet`,
      );
      return { data: data.sort((a, b) => a.record - b.record) };
    },
    { bodyLimit: BATCH_SHEET_MEGABYTES * 1024 * 1024 },
  );
}
