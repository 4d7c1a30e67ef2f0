import type { VariantInput } from '../../../../catalog';
import { filled, readBarcode, readFlag, readName, stated } from '../../reading/cells';
import type { Findings, Remark } from '../../reading/findings';
import { readFils, readStock, type DecimalMark } from '../../reading/numbers';
import { UNTAXED } from '../import-format';
import { saleStateOf } from './sale-dates';
import type { WooRecord } from './woocommerce-columns';

const SALE_TO_COME: Remark = [
  'Sales that have not begun',
  'They were left out: the shop does not start a sale by date',
];
const SALE_WITH_END: Remark = [
  'Sales with an end date',
  'They are on, and stay on until you end them or import the file again after that date',
];

export interface Setting {
  mark: DecimalMark;
  now: Date;
  findings: Findings;
}

function salePriceOf(
  record: WooRecord,
  { mark, now, findings }: Setting,
): number | null | undefined {
  // An export, which has names and prices, says "no sale" with a blank. A sheet of changes says nothing.
  if (!record.salePrice) return record.regularPrice && record.name !== undefined ? null : undefined;
  const price = readFils(record.salePrice, 'The sale price', mark);
  const state = saleStateOf(record.saleStarts, record.saleEnds, now);
  if (state === 'to come') findings.remark(SALE_TO_COME, record.number);
  if (state === 'on until its end') findings.remark(SALE_WITH_END, record.number);
  return state === 'to come' || state === 'over' ? null : price;
}

function stockOf(record: WooRecord, mark: DecimalMark): VariantInput {
  const isOnBackorder = /^(on)?backorder$/i.test(record.inStock ?? '');
  const isInStock = filled(
    record.inStock,
    (cell) =>
      isOnBackorder ||
      /^in ?stock$/i.test(cell) ||
      (!/^out ?of ?stock$/i.test(cell) && readFlag(cell, '"In stock?"')),
  );
  const oversell =
    isOnBackorder ||
    filled(
      record.backorders,
      (cell) => /^notify$/i.test(cell) || readFlag(cell, '"Backorders allowed?"'),
    );
  if (record.quantity) return { counted: true, stock: readStock(record.quantity, mark), oversell };
  // Without a count, the flag alone says whether it can be bought.
  if (isInStock === false) return { counted: true, stock: 0, oversell: false };
  return { counted: isInStock && stated(record.quantity, () => false), oversell };
}

/** Of a simple product or a variation, without its option values. */
export function readVariant(record: WooRecord, setting: Setting): VariantInput {
  const variant = {
    sku: filled(record.sku, (cell) => readName(cell, 'SKU')),
    barcode: filled(record.barcode, readBarcode),
    regularPrice: filled(record.regularPrice, (cell) =>
      readFils(cell, 'The regular price', setting.mark),
    ),
    salePrice: stated(record.salePrice, () => salePriceOf(record, setting)),
    ...stockOf(record, setting.mark),
  };
  if (/^(none|shipping)$/i.test(record.taxStatus ?? ''))
    setting.findings.remark(UNTAXED, record.number);
  return variant;
}
