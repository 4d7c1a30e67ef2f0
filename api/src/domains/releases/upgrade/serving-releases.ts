import { listServingReleases, type ServingRelease } from '@afiya/contracts/releases/upgrade';
import { eq, inArray } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Database } from '../../../core/database/database';
import { releaseHistory, releases, remotes } from '../release-tables';

/** This runs before migrations, so it names only columns that every released version has. */
export async function readServingReleases({ db, run }: Database): Promise<ServingRelease[]> {
  const found = await run(`select 1 where to_regclass('releases') is not null`);
  if (found.rows.length === 0) return [];

  const { promotions, canary, lastBundled } = remotes;
  const all = await db
    .select({ promotions, canary, lastBundled })
    .from(remotes)
    .orderBy(remotes.name);
  const chosen = all.flatMap(({ promotions: [live], canary, lastBundled }) =>
    [live?.release, canary].flatMap((release) =>
      release
        ? { release, follows_installation: !canary && !!live?.isBundled, last_bundled: lastBundled }
        : [],
    ),
  );
  const ids = chosen.map(({ release }) => release);
  const described = await db
    .select({ id: releases.id, description: releases.description })
    .from(releases)
    .where(inArray(releases.id, ids));
  const accepted = await db
    .select({ release: releaseHistory.release, problem: releaseHistory.detail })
    .from(releaseHistory)
    .where(eq(releaseHistory.action, 'accepted'));

  return chosen.flatMap((one) =>
    described
      .filter(({ id }) => id === one.release)
      .map(({ description }) => ({
        ...one,
        description,
        accepted: accepted.filter((row) => row.release === one.release).map((row) => row.problem),
      })),
  );
}

export function serveServingReleases({ routes, database }: Core): void {
  routes.serve(listServingReleases, async () => ({ data: await readServingReleases(database) }));
}
