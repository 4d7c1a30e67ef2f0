import { pruneReleases } from '@afiya/contracts/releases/endpoints';
import { and, desc, eq, inArray, not } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { actorOf } from '../release-actor';
import { recordHistory } from '../release-history';
import { lockRegistry, type ReleaseName } from '../release-store';
import { releases, remotes } from '../release-tables';
import { deleteFiles } from './release-files';

const DAY_MS = 24 * 60 * 60_000;
/** No upload takes this long, so a release that is still not whole was interrupted. */
const ABANDONED_MS = 60 * 60_000;

async function findSpare(
  tx: Db,
  now: Date,
  { keep, days }: { keep: number; days: number },
): Promise<ReleaseName[]> {
  const needed = new Set(
    (await tx.select().from(remotes)).flatMap(({ promotions, canary }) => [
      canary,
      ...promotions.map(({ release }) => release),
    ]),
  );
  const { id: release, remote, isWhole, usedAt } = releases;
  const rows = await tx
    .select({ release, remote, isWhole, usedAt })
    .from(releases)
    .orderBy(desc(releases.publishedAt), release);

  const newer = new Map<string, number>();
  return rows
    .filter((row) => {
      const idle = now.getTime() - row.usedAt.getTime();
      if (!row.isWhole) return idle >= ABANDONED_MS;
      const rank = newer.get(row.remote) ?? 0;
      newer.set(row.remote, rank + 1);
      return !needed.has(row.release) && rank >= keep && idle >= days * DAY_MS;
    })
    .map((row) => ({ remote: row.remote, release: row.release }));
}

export function servePruning({ routes, db, files, clock }: Core): void {
  routes.serve(pruneReleases, async ({ body, identity }) => {
    const actor = actorOf(identity);
    const removed = await db.transaction(async (tx) => {
      await lockRegistry(tx);
      const all = await findSpare(tx, clock.now(), body);
      const spare = all.filter(({ remote }) => !actor.remote || actor.remote === remote);
      if (body.dry_run) return spare;
      // From here on they cannot be promoted, so their files can go at leisure.
      const ids = spare.map(({ release }) => release);
      await tx.update(releases).set({ isWhole: false }).where(inArray(releases.id, ids));
      for (const name of spare)
        await recordHistory(tx, clock.now(), { actor, action: 'pruned', ...name });
      return spare;
    });

    for (const name of body.dry_run ? [] : removed) {
      await deleteFiles(files, name);
      await db.delete(releases).where(and(eq(releases.id, name.release), not(releases.isWhole)));
    }
    return { removed };
  });
}
