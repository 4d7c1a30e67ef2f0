import type { Composer } from './releases/composer';

/** Without the owners of these pages nothing can be sold. Any other remote fails alone. */
const SELLING_PATHS = ['/', '/checkout'];

/** Why this shell's releases cannot sell. Empty when they can. */
export function releaseProblems({ isReady, unloaded }: Composer): string[] {
  if (!isReady) return ['The releases have not been read yet'];
  return unloaded
    .filter(({ release }) =>
      release.description.routes.some(({ path }) => SELLING_PATHS.includes(path)),
    )
    .map(
      ({ release, cause }) =>
        `${release.description.remote}'s release ${release.release} does not load. ${cause}`,
    );
}
