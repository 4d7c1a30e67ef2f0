import { sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { statement } from '../../../core/database/prepared-statement';
import { dubaiDay } from '../../../core/dubai-time';
import { gifts, type GiftRow } from './gift-tables';

export type RunningGift = Pick<GiftRow, 'id' | 'variantId' | 'minTotal'>;

const today = sql`${sql.placeholder('today')}::date`;

const selectRunning = statement<RunningGift>(
  'running gifts',
  sql`select ${gifts.id} as id, ${gifts.variantId} as "variantId", ${gifts.minTotal} as "minTotal"
    from ${gifts} where not ${gifts.paused}
      and ${today} between coalesce(${gifts.startsOn}, '-infinity') and coalesce(${gifts.endsOn}, 'infinity')`,
);

/** Whatever their stock. */
export function readRunningGifts(db: Db, now: Date): Promise<RunningGift[]> {
  return selectRunning(db, { today: dubaiDay(now) });
}
