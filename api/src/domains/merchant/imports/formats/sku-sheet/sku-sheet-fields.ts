import type { VariantInput } from '../../../../catalog';
import { filled, readBarcode, readFlag } from '../../reading/cells';
import { readFils, readQuantity, type DecimalMark } from '../../reading/numbers';
import { BadRecord, quote } from '../../reading/problems';
import { arabicCellsOf } from '../arabic/arabic-columns';
import type { SkuRecord } from './sku-sheet-columns';

const UNCOUNTED = /^not (tracked|counted)$/i;
const NOT_HERE = /^not stocked$/i;

/** What one record has to sell. Below zero where it is oversold, which other locations make up for. */
function unitsOf(record: SkuRecord, mark: DecimalMark): number | undefined {
  const units = (cell?: string) =>
    filled(cell, (text) => {
      if (/^'?\+/.test(text))
        throw new BadRecord(`The quantity ${quote(text)} looks like a change: write the new total`);
      return NOT_HERE.test(text) ? 0 : readQuantity(text, mark);
    });
  const [available, onHand, recounted] = [record.quantity, record.onHandWas, record.onHandNew].map(
    units,
  );
  if (recounted === undefined) return record.quantity === undefined ? onHand : available;
  // The one column of Shopify's inventory export that is for editing. It includes units already sold.
  return recounted - (available !== undefined && onHand !== undefined ? onHand - available : 0);
}

function stockOf(records: SkuRecord[], mark: DecimalMark): VariantInput {
  if (records.some(({ quantity = '' }) => UNCOUNTED.test(quantity))) return { counted: false };
  const counts = records.flatMap((record) => unitsOf(record, mark) ?? []);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.length > 0 ? { counted: true, stock: Math.max(0, total) } : {};
}

function termsOf(record: SkuRecord, mark: DecimalMark): VariantInput {
  const amount = (what: string, cell?: string) =>
    filled(cell, (text) => readFils(text, what, mark));
  const price = amount('The price', record.price ?? record.regularPrice);
  if (price === 0) throw new BadRecord('Its price is 0, which would take it off sale');
  return {
    // Beside a sale price, "Price" is the regular one. Alone, it is what the shopper pays.
    ...(record.salePrice !== undefined || record.regularPrice !== undefined
      ? { regularPrice: price, salePrice: amount('The sale price', record.salePrice) }
      : { price, formerPrice: amount('The compare-at price', record.formerPrice) }),
    barcode: filled(record.barcode, readBarcode),
    oversell: filled(record.oversell, (cell) => readFlag(cell, '"Keep selling at 0"')),
  };
}

/** One variant, from its record at each location. A blank cell states nothing. */
export function readVariant(records: SkuRecord[], mark: DecimalMark): VariantInput {
  const stated = new Map<string, unknown>();
  for (const part of [stockOf(records, mark), ...records.map((each) => termsOf(each, mark))]) {
    for (const [field, value] of Object.entries(part)) {
      if (value === undefined) continue;
      if ((stated.get(field) ?? value) !== value)
        throw new BadRecord('Its locations differ in more than their stock');
      stated.set(field, value);
    }
  }
  const hasRate = records.some(({ zeroRated, taxable }) => zeroRated || taxable);
  if (!hasRate && stated.size + records.flatMap(arabicCellsOf).length === 0)
    throw new BadRecord('It has neither a quantity nor a price');
  return Object.fromEntries(stated);
}
