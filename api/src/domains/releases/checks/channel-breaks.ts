import type { ChannelKind, ReleaseDescription } from '@afiya/contracts/releases/description';
import { schemaMismatch } from './schema-mismatch';

export type Channels = Pick<ReleaseDescription, 'remote' | 'channels' | 'fills'>;

/** An older build does not say, but it names events `subject:past-tense` and slots `page.place`. */
export function kindOf({ channels }: Channels, name: string): ChannelKind {
  const byName = name.includes(':') ? 'event' : name.includes('.') ? 'slot' : 'slice';
  return channels[name]?.kind ?? byName;
}

export function ownedBy({ remote, channels }: Channels): string[] {
  return Object.keys(channels).filter((name) => channels[name]?.owner === remote);
}

export function uses({ channels, fills }: Channels, name: string): boolean {
  return Object.hasOwn(channels, name) || fills.some(({ slot }) => slot === name);
}

function breaksBetween(owner: Channels, user: Channels): string[] {
  return Object.entries(owner.channels).flatMap(([name, owned]) => {
    if (owned.owner !== owner.remote) return [];
    if (owned.kind === 'frame' && user.fills.some(({ slot }) => slot === name))
      return `${name} is a frame, which only ${owner.remote} may fill, but ${user.remote} does`;
    const used = Object.hasOwn(user.channels, name) ? user.channels[name] : undefined;
    if (!used) return [];
    if (used.owner !== owned.owner) {
      return `${name} belongs to ${owned.owner}, but ${user.remote} takes it for ${used.owner}'s`;
    }
    // A frame's props go the other way: from the page that stands in it to its owner.
    const [verb, mismatch] =
      owned.kind === 'frame'
        ? ['reads', schemaMismatch(used.schema, owned.schema)]
        : ['sends', schemaMismatch(owned.schema, used.schema)];
    return mismatch
      ? `${name}, as ${owner.remote} ${verb} it, breaks ${user.remote}'s use of it: ${mismatch}`
      : [];
  });
}

/**
 * What would go wrong between a release and the others, on the channels that they share. Using a
 * channel that its owner has yet to release is fine, so that no team waits for another. So is
 * dropping a slot or a frame, which leaves its fills unused and its pages plain.
 */
export function channelBreaks(
  candidate: Channels,
  replaced: Channels | undefined,
  others: readonly Channels[],
): string[] {
  const dropped = replaced
    ? ownedBy(replaced)
        .filter((name) => ['event', 'slice'].includes(kindOf(replaced, name)))
        .filter((name) => !(name in candidate.channels))
    : [];

  return others.flatMap((other) => [
    ...breaksBetween(candidate, other),
    ...breaksBetween(other, candidate),
    ...dropped
      .filter((name) => name in other.channels)
      .map((name) => `It no longer offers ${name}, which ${other.remote} uses`),
  ]);
}
