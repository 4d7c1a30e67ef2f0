import { MAX_RELEASE_BYTES, publishRelease } from '@afiya/contracts/releases/endpoints';
import { and, eq, not } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { actorOf, requireRemoteAccess, type Actor } from '../release-actor';
import { recordHistory } from '../release-history';
import type { ReleaseName } from '../release-store';
import { releases, remotes } from '../release-tables';
import { copiesInLastRelease } from './earlier-copies';
import { hashAndCompress } from './hash-and-compress';
import { readBuild, type BuildFiles } from './read-build';
import { hasAllFiles, keyOf } from './release-files';

/**
 * Stores a build. It becomes a release only with its last file, so an interrupted one is nowhere to
 * be seen: publishing again finishes it, and pruning clears it away otherwise. Publishing again
 * also puts back files that the store has lost.
 */
export async function publish(
  { db, files, clock }: Core,
  actor: Actor,
  given: BuildFiles,
): Promise<ReleaseName> {
  const build = readBuild(given);
  const { remote } = build.description;
  const name = { remote, release: build.id };
  requireRemoteAccess(actor, remote);

  const now = clock.now();
  const isThis = eq(releases.id, build.id);
  const [known] = await db.update(releases).set({ usedAt: now }).where(isThis).returning();
  if (known?.isWhole && (await hasAllFiles(files, known))) return name;

  const { description, stored } = await hashAndCompress(
    build,
    await copiesInLastRelease(db, files, remote),
  );
  const row = { id: build.id, remote, description, publishedBy: actor.name, isWhole: false };
  await db
    .insert(releases)
    .values({ ...row, publishedAt: now, usedAt: now })
    .onConflictDoNothing();
  await Promise.all([...stored].map(([path, content]) => files.put(keyOf(name, path), content)));

  await db.transaction(async (tx) => {
    const finished = await tx
      .update(releases)
      .set({ isWhole: true })
      .where(and(isThis, not(releases.isWhole)))
      .returning({ id: releases.id });
    if (finished.length === 0) return;
    await tx.insert(remotes).values({ name: remote, promotions: [] }).onConflictDoNothing();
    await recordHistory(tx, now, { actor, action: 'published', ...name });
  });
  return name;
}

export function servePublishing(core: Core): void {
  core.routes.serve(
    publishRelease,
    ({ body, identity }) => {
      const files = Object.entries(body.files).map(
        ([path, content]) => [path, Buffer.from(content, 'base64')] as const,
      );
      return publish(core, actorOf(identity), new Map(files));
    },
    // Base64 takes a third more.
    { bodyLimit: MAX_RELEASE_BYTES * 1.5 },
  );
}
