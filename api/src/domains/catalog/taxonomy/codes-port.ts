import type { Db } from '../../../core/database/database';
import type { Audience } from '../catalog-events';

/** Passes the promo codes of a brand or category that is going on to those that take its place. */
export type PassCodesOn = (
  tx: Db,
  key: 'brandIds' | 'categoryIds',
  goneId: number,
  heirIds: number[],
) => Promise<void>;

/** Whom it concerns that a brand or category goes. Codes are ordering's, which is above the catalogue. */
export type ListAudience = Audience & { passCodesOn: PassCodesOn };
