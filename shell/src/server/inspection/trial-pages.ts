import type { ReleaseDescription, ReleaseRoute } from '@afiya/contracts/releases/description';

type Described = Pick<ReleaseDescription, 'routes' | 'fills'>;

export type TrialPage = Pick<ReleaseRoute, 'path' | 'access'>;

/**
 * The pages that need no parameter and that show a release: its own, the others' that have a slot
 * which it fills, and the home page, for its `preload` and its part of the layout.
 */
export function trialPages(candidate: Described, others: readonly Described[]): TrialPage[] {
  const filled = new Set(candidate.fills.map(({ slot }) => slot));
  const showing = others
    .flatMap(({ routes }) => routes)
    .filter(({ slots }) => slots.some((slot) => filled.has(slot)));
  const pages = [{ path: '/', access: 'public' } as const, ...candidate.routes, ...showing]
    .filter(({ path }) => !path.includes('/:'))
    .map(({ path, access }) => ({ path: path.replace(/\*$/, ''), access }));
  return [...new Map(pages.map((page) => [page.path, page])).values()];
}
