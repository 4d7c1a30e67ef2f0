import type { VariantInput } from '../../../../catalog';
import { filled, readBarcode, readFlag, readName, stated } from '../../reading/cells';
import type { Findings, Remark } from '../../reading/findings';
import { readFils, readStock, type DecimalMark } from '../../reading/numbers';
import { readSaleDates } from './sale-dates';
import type { WooRecord } from './woocommerce-columns';

const DATED_SALE: Remark = [
  'Sales with dates',
  'They start and end by themselves, and are listed under Promotions',
];
const GUESSED_DATE: Remark = [
  'Sale dates that could mean two days',
  'The day was read first, so 11/1/2027 is in January. Check them under Promotions',
];

export interface Setting {
  mark: DecimalMark;
  now: Date;
  findings: Findings;
}

function saleOf(record: WooRecord, { mark, now, findings }: Setting): VariantInput {
  const none = { salePrice: null, saleDates: null };
  if (record.salePrice === undefined) return {};
  // An export, which has names and prices, says "no sale" with a blank. A sheet of changes says nothing.
  if (!record.salePrice) return record.regularPrice && record.name !== undefined ? none : {};
  const salePrice = readFils(record.salePrice, 'The sale price', mark);
  const { dates, isOver, isGuessed } = readSaleDates(record.saleStarts, record.saleEnds, now);
  if (dates) findings.remark(DATED_SALE, record.number);
  if (isGuessed) findings.remark(GUESSED_DATE, record.number);
  return isOver ? none : { salePrice, saleDates: dates };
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
  return {
    sku: filled(record.sku, (cell) => readName(cell, 'SKU')),
    barcode: filled(record.barcode, readBarcode),
    regularPrice: filled(record.regularPrice, (cell) =>
      readFils(cell, 'The regular price', setting.mark),
    ),
    ...saleOf(record, setting),
    ...stockOf(record, setting.mark),
  };
}
