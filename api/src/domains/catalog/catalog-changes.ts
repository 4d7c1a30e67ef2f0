import type { ChangeListener, Changes } from '../../core/database/changes';
import type { Db } from '../../core/database/database';
/** The topic that every write to the catalogue announces, with the ids of the products it touched. */
const CATALOGUE_CHANGED = 'catalogue';

/**
 * The index reads this many products without a pause. An announcement of so many says that more
 * are to come, so a long run of them should end with a smaller one.
 */
export const IDS_PER_ANNOUNCEMENT = 250;

/** Has every process read these products again, or all of them, once the transaction commits. */
export function refreshIndex(tx: Db, changes: Changes, productIds?: number[]): Promise<void> {
  return changes.announce(tx, CATALOGUE_CHANGED, productIds);
}

/** The index copies ratings from another domain, which says here when they have changed. */
export function refreshRatings(tx: Db, changes: Changes, productIds: number[]): Promise<void> {
  return refreshIndex(tx, changes, productIds);
}

export function onCatalogChanged(changes: Changes, listener: ChangeListener): void {
  changes.on(CATALOGUE_CHANGED, listener);
}
