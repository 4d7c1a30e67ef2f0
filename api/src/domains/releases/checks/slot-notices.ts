import { closest, distance } from 'fastest-levenshtein';
import { kindOf, ownedBy, uses, type Channels } from './channel-breaks';

const MOST_TYPOS = 3;

const placesOf = (release: Channels): string[] =>
  ownedBy(release).filter((name) => ['slot', 'frame'].includes(kindOf(release, name)));

function suggestion(name: string, offered: string[]): string {
  const nearest = closest(name, offered);
  return nearest && distance(name, nearest) <= MOST_TYPOS ? `. Did you mean ${nearest}?` : '';
}

/** The fills and frames that would go unused with this release live. None of them stops it. */
export function slotNotices(
  candidate: Channels,
  replaced: Channels | undefined,
  others: readonly Channels[],
): string[] {
  const offered = [candidate, ...others].flatMap(placesOf);
  const isMissing = (name: string): boolean => !offered.includes(name);
  const frames = Object.keys(candidate.channels).filter(
    (name) => kindOf(candidate, name) === 'frame',
  );

  const notices = [
    ...candidate.fills
      .map(({ slot }) => slot)
      .filter(isMissing)
      .map(
        (slot) =>
          `No live release offers ${slot}, so its fill is unused${suggestion(slot, offered)}`,
      ),
    ...frames
      .filter(isMissing)
      .map((frame) => `No live release offers ${frame}, so its pages stand in a plain frame`),
    ...(replaced ? placesOf(replaced) : [])
      .filter(isMissing)
      .flatMap((name) =>
        others
          .filter((other) => uses(other, name))
          .map(({ remote }) => `It does not offer ${name}, so ${remote} goes without it`),
      ),
  ];
  return [...new Set(notices)];
}
