import { priceLess } from '../promotions/price-in-force';
import type { Batch } from './batch-tables';

/** The price of a batch that is marked down for its short date. Infinity, which never applies, if it is not. */
export function markdownPrice(
  batch: Pick<Batch, 'markdownPercent'> | undefined,
  regularPrice: number,
): number {
  return batch?.markdownPercent ? priceLess(batch.markdownPercent * 100, regularPrice) : Infinity;
}
