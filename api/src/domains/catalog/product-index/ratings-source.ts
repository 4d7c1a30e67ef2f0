import type { Review } from '@afiya/contracts/catalog/product';

/** Whoever keeps ratings supplies this, and announces a catalogue change when one is saved. */
export interface RatingsSource {
  /** Of the given products, or of all. Those without ratings are left out. */
  summaries(
    productIds?: number[],
  ): Promise<{ productId: number; average: number; count: number }[]>;
  /** The newest ratings that have a text. */
  reviews(productId: number, limit: number): Promise<Review[]>;
}
