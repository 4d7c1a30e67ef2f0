import type { ReleaseDescription } from '@afiya/contracts/releases/description';

/** A frame's access check and layout come from the route, so a page cannot use one unannounced. */
export function unlistedFrames({ remote, routes, channels }: ReleaseDescription): string[] {
  return Object.entries(channels)
    .filter(([, { kind, owner }]) => kind === 'frame' && owner !== remote)
    .filter(([name]) => !routes.some(({ slots }) => slots.includes(name)))
    .map(([name]) => `It uses ${name}, but no route in its manifest has that as its frame`);
}
