import { filled, flagOf, readFlag } from '../reading/cells';

/** The shop's own column, which any file of products or SKUs can have. */
export const ZERO_RATED_COLUMN = ['zerorated', 'afiyazerorated'];
export const TAXABLE_COLUMN = ['varianttaxable', 'chargetax'];

/** What one record says of its product's VAT. */
export interface RateClaim {
  record: number;
  /** The merchant's own word, which is always followed. */
  zeroRated?: boolean;
  /** What another shop's tax columns say. They are often wrong. */
  untaxed?: boolean;
}

/** `isOwn`: the file is the shop's own export, whose `Variant Taxable` is right. */
export function readRateClaim(
  record: { number: number; zeroRated?: string; taxable?: string },
  isOwn = false,
): RateClaim {
  const zeroRated = filled(record.zeroRated, (cell) => readFlag(cell, '"Zero-rated"'));
  const taxable = filled(record.taxable, (cell) =>
    isOwn ? readFlag(cell, '"Variant Taxable"') : flagOf(cell),
  );
  const untaxed = taxable === undefined ? undefined : !taxable;
  return isOwn
    ? { record: record.number, zeroRated: zeroRated ?? untaxed }
    : { record: record.number, zeroRated, untaxed };
}
