import { eq, inArray } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { recordHistory, type HistoryEntry } from '../release-history';
import { liveOf, REGISTRY_CHANGED } from '../release-store';
import { releases, remotes, type Promotion, type RemoteRow } from '../release-tables';

/** How many rollbacks in a row a remote can make. */
const ROLLBACK_DEPTH = 10;

export const NO_CANARY = { canary: null, canaryPercent: 0, canaryBaseline: null };

export function withPromotion(remote: RemoteRow, promotion: Promotion): Promotion[] {
  const earlier = remote.promotions.slice(liveOf(remote) === promotion.release ? 1 : 0);
  return [promotion, ...earlier.slice(0, ROLLBACK_DEPTH)];
}

/** The one way that what is live changes. The caller holds the registry's lock. */
export async function changeRemote(
  { clock, changes }: Core,
  tx: Db,
  before: RemoteRow,
  change: Partial<RemoteRow>,
  entry: Omit<HistoryEntry, 'remote'>,
): Promise<RemoteRow> {
  const after = { ...before, ...change };
  const touched = [liveOf(before), before.canary, liveOf(after), after.canary];
  const ids = touched.filter((id) => id !== null);
  await tx.update(remotes).set(change).where(eq(remotes.name, before.name));
  await tx.update(releases).set({ usedAt: clock.now() }).where(inArray(releases.id, ids));
  await recordHistory(tx, clock.now(), { ...entry, remote: before.name });
  await changes.announce(tx, REGISTRY_CHANGED);
  return after;
}
