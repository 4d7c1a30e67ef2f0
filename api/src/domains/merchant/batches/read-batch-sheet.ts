import {
  MAX_BATCH_CODE_LENGTH,
  MAX_BATCH_UNITS,
  type SheetRow,
} from '@afiya/contracts/backoffice/batch-fields';
import type { Core } from '../../../core/core';
import { Refusal } from '../../../core/http/refusal';
import { sum } from '../../../core/money/allocation';
import { findVariants, groupBy, type Delivery } from '../../catalog';
import { COLUMNS as SKU_SHEET } from '../imports/formats/sku-sheet/sku-sheet-columns';
import { withSku } from '../imports/formats/sku-sheet/variant-finder';
import { createFileDates } from '../imports/history/file-dates';
import { readName } from '../imports/reading/cells';
import { readQuantity } from '../imports/reading/numbers';
import { BadRecord, quote } from '../imports/reading/problems';
import { readSmallSheet } from '../imports/reading/small-sheet';
import { readExpiry } from './expiry-date';

const names = (list: string): string[] => list.split(' ');

const COLUMNS = {
  sku: SKU_SHEET.sku,
  batch: names(
    'batch batchcode batchnumber batchno lot lotcode lotnumber lotno batchlot lotbatch code',
  ),
  expiry: names(
    'expiry expirydate expireson expires exp expdate expiration expirationdate bestbefore bestbeforedate bestbeforeend bbd bbe useby',
  ),
  quantity: names(
    'quantity qty units received quantityreceived qtyreceived receivedqty pieces pcs',
  ),
};

/** The rows that have one variant and one code. Several cartons of a batch are one delivery. */
export interface SheetDelivery extends Delivery {
  sku: string;
  records: number[];
  rows: number[];
}

export function skippedFor(error: unknown, record: number, sku: string): SheetRow {
  if (!(error instanceof BadRecord || error instanceof Refusal)) throw error;
  return { record, reference: sku.slice(0, 100), outcome: 'skipped', message: error.message };
}

export async function readBatchSheet(
  { db, config }: Core,
  bytes: Buffer,
): Promise<{ deliveries: SheetDelivery[]; skipped: SheetRow[] }> {
  const { records, skipped, mark } = await readSmallSheet(config.dataFolder, bytes, {
    columns: COLUMNS,
    isHeader: (has) => (['sku', 'batch', 'expiry', 'quantity'] as const).every(has),
    needs: 'The sheet needs these four columns: "SKU", "Batch", "Expiry" and "Quantity"',
  });
  const dates = createFileDates();
  for (const { expiry } of records) dates.note(expiry);
  const skus = records.flatMap(({ sku }) => sku || []);
  const known = await findVariants(db, { skus, sourceKeys: [], slugs: [] });
  const bySku = groupBy(known, ({ sku }) => sku.toLowerCase());

  function read({ number, sku = '', ...cells }: (typeof records)[0]): SheetDelivery {
    const owners = withSku(sku, bySku.get(sku.toLowerCase()) ?? []);
    if (!sku) throw new BadRecord('It has no SKU that can be read');
    if (owners.length > 1) throw new BadRecord(`${owners.length} variants share this SKU`);
    if (!owners[0]) throw new BadRecord('No product has this SKU');
    const code = readName(cells.batch ?? '', 'batch code');
    if (!code) throw new BadRecord('It has no batch code that can be read');
    if (code.length > MAX_BATCH_CODE_LENGTH)
      throw new BadRecord(`A batch code has at most ${MAX_BATCH_CODE_LENGTH} characters`);
    if (!cells.expiry) throw new BadRecord('It has no expiry date');
    const expiresOn = readExpiry(cells.expiry, dates.first());
    const quantity = readQuantity(cells.quantity ?? '', mark);
    if (quantity < 1 || quantity > MAX_BATCH_UNITS)
      throw new BadRecord(
        `The quantity ${quote(cells.quantity ?? '')} is not from 1 to ${MAX_BATCH_UNITS}`,
      );
    return {
      variantId: owners[0].id,
      sku,
      code,
      expiresOn,
      quantity,
      records: [number],
      rows: [quantity],
    };
  }

  const rows = records.flatMap((record) => {
    try {
      return read(record);
    } catch (error) {
      skipped.push(skippedFor(error, record.number, record.sku ?? ''));
      return [];
    }
  });
  const alike = groupBy(rows, ({ variantId, code }) => `${variantId} ${code.toLowerCase()}`);
  const deliveries = [...alike.values()].flatMap((same) => {
    const first = same[0] as SheetDelivery;
    const numbers = same.flatMap((row) => row.records);
    const units = same.map(({ quantity }) => quantity);
    if (same.every(({ expiresOn }) => expiresOn === first.expiresOn))
      return { ...first, records: numbers, rows: units, quantity: sum(units) };
    const problem = new BadRecord(
      `Rows ${numbers.join(', ')} give batch ${first.code} different dates`,
    );
    skipped.push(...numbers.map((number) => skippedFor(problem, number, first.sku)));
    return [];
  });
  return { deliveries, skipped };
}
