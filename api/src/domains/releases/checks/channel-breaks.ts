import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import { schemaMismatch } from './schema-mismatch';

export type Channels = Pick<ReleaseDescription, 'remote' | 'channels'>;

function breaksBetween(owner: Channels, user: Channels): string[] {
  return Object.entries(owner.channels).flatMap(([name, sent]) => {
    const read = Object.hasOwn(user.channels, name) ? user.channels[name] : undefined;
    if (sent.owner !== owner.remote || !read) return [];
    if (read.owner !== sent.owner) {
      return `${name} belongs to ${sent.owner}, but ${user.remote} takes it for ${read.owner}'s`;
    }
    const mismatch = schemaMismatch(sent.schema, read.schema);
    return mismatch
      ? `${name}, as ${owner.remote} sends it, breaks ${user.remote}'s use of it: ${mismatch}`
      : [];
  });
}

/**
 * What would go wrong between a release and the others, on the events, slices and slots that they
 * share. Using a channel that its owner has yet to release is fine, so that no team waits for another.
 */
export function channelBreaks(
  candidate: Channels,
  replaced: Channels | undefined,
  others: readonly Channels[],
): string[] {
  const dropped = Object.entries(replaced?.channels ?? {})
    .filter(([name, { owner }]) => owner === candidate.remote && !(name in candidate.channels))
    .map(([name]) => name);

  return others.flatMap((other) => [
    ...breaksBetween(candidate, other),
    ...breaksBetween(other, candidate),
    ...dropped
      .filter((name) => name in other.channels)
      .map((name) => `It no longer offers ${name}, which ${other.remote} uses`),
  ]);
}
