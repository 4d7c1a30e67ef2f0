import { readRateClaim, type RateClaim } from '../rate-claims';
import type { WooRecord } from './woocommerce-columns';

/** "shipping" taxes only the delivery. */
const isUntaxed = (record?: WooRecord): boolean =>
  /^(none|shipping)$/i.test(record?.taxStatus ?? '');

function untaxedOf(record: WooRecord, parent?: WooRecord): boolean | undefined {
  if (isUntaxed(record) || isUntaxed(parent)) return true;
  const source = /^parent$/i.test(record.taxClass ?? '') ? parent : record;
  if (!source) return undefined;
  if (source.taxClass) return /^zero/i.test(source.taxClass);
  return record.taxStatus || parent?.taxStatus ? false : undefined;
}

/** A variation has its parent's tax status, and may have its class. */
export function readTaxColumns(record: WooRecord, parent?: WooRecord): RateClaim {
  const zeroRated = record.zeroRated || parent?.zeroRated;
  return {
    ...readRateClaim({ number: record.number, zeroRated }),
    untaxed: untaxedOf(record, parent),
  };
}
