import type { Core } from '../../../core/core';
import { untilRegistryChanges } from '../registry-cache';
import { readServing } from '../release-store';
import type { ReleaseRow } from '../release-tables';

/** The live releases and canaries, from memory, since browsers' reports are frequent. */
export type ServingNow = () => Promise<readonly Pick<ReleaseRow, 'id' | 'description'>[]>;

export function watchServing({ db, changes }: Core): ServingNow {
  return untilRegistryChanges(changes, async () => (await readServing(db)).serving);
}
