import type { Core } from '../../core/core';
import { untilRegistryChanges } from './registry-cache';
import { readServingReleases } from './upgrade/serving-releases';

/** The path patterns that live releases answer. Forwards with parameters are old links, and are left out. */
export function watchLivePaths({ database, changes }: Core): () => Promise<string[]> {
  return untilRegistryChanges(changes, async () =>
    (await readServingReleases(database)).flatMap(({ description: { routes, forwards } }) =>
      [...routes, ...forwards.filter(({ path }) => !path.includes(':'))].map(({ path }) => path),
    ),
  );
}
