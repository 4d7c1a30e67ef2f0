import { listChannels, type ListedChannel } from '@afiya/contracts/releases/channels';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import { kindOf, uses, type Channels } from './checks/channel-breaks';
import { shellChannels } from './checks/shell-channels';
import { untilRegistryChanges } from './registry-cache';
import { liveOf, readServing } from './release-store';

function channelsOf(owner: Channels, live: readonly Channels[]): ListedChannel[] {
  return Object.entries(owner.channels)
    .filter(([, channel]) => channel.owner === owner.remote)
    .map(([name, { schema, initial }]) => ({
      name,
      kind: kindOf(owner, name),
      owner: owner.remote,
      schema,
      initial,
      used_by: live
        .filter((other) => other !== owner && uses(other, name))
        .map(({ remote }) => remote)
        .sort(),
    }));
}

async function readChannels(db: Db): Promise<ListedChannel[]> {
  const { all, serving } = await readServing(db);
  const liveIds = all.map(liveOf);
  const live = serving.filter(({ id }) => liveIds.includes(id)).map((row) => row.description);
  return [shellChannels, ...live]
    .flatMap((owner) => channelsOf(owner, live))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function serveChannelListing({ routes, db, changes }: Core): void {
  // Kept in memory, since anyone may ask.
  const current = untilRegistryChanges(changes, () => readChannels(db));
  routes.serve(listChannels, async () => ({ data: await current() }));
}
