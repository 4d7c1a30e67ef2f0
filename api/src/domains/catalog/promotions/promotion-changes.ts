import type { Core } from '../../../core/core';
import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import type { ProductIndex } from '../product-index/product-index';
import { groupBy } from '../saving/batching';
import { promotionPrices, promotions } from './promotion-tables';
import { createSchedule, type Schedule } from './schedule';

const PROMOTIONS_CHANGED = 'promotions';

/** Has every process read the promotions again once the transaction commits. */
export function announcePromotions(tx: Db, changes: Changes): Promise<void> {
  return changes.announce(tx, PROMOTIONS_CHANGED);
}

async function readSchedule(db: Db): Promise<Schedule> {
  const rows = await db.select().from(promotions);
  const prices = groupBy(await db.select().from(promotionPrices), (row) => row.promotionId);
  return createSchedule(
    rows.map((row) => ({
      ...row,
      prices: new Map(prices.get(row.id)?.map(({ variantId, price }) => [variantId, price])),
    })),
  );
}

/** The index holds them all, so nothing has to happen when one starts or ends. */
export function keepScheduleFresh(core: Core, productIndex: ProductIndex): void {
  const { db, changes, revision } = core;
  let latest = Promise.resolve();
  async function read(): Promise<void> {
    productIndex.setSchedule(await readSchedule(db));
    revision.advance();
  }
  // One reading at a time, or an older one could finish last.
  const refresh = () => (latest = latest.then(read, read));

  revision.follow((now) => `${productIndex.schedule().phaseAt(now)}`);
  changes.on(PROMOTIONS_CHANGED, refresh);
  core.onStart(refresh);
  core.onStop(() => latest.catch(() => undefined));
}
